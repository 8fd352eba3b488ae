from semproj.cli import main

raise SystemExit(main())
