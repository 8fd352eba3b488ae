# The conda route. From this folder:
#   conda env create -f environment.yml && conda activate semproj && make book VENV=
# Conda supplies Python and make. The libraries are those of requirements.lock, as in .venv.
name: semproj
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - make
  - pip
  - pip:
      - --constraint requirements.lock
      - --editable .[book,dev]
