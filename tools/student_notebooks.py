"""Write the notebooks for students: no solutions, no outputs, and plain Markdown for Jupyter."""

from __future__ import annotations

import argparse
import ast
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from pybtex.database import parse_file

from semproj.errors import SemprojError
from semproj.files import refuse_overwrite, written_whole
from tools.run_notebooks import NOTEBOOKS, ROOT, NotebookError, edited_cells, in_step, with_ids

DIRECTIVE = re.compile(
    r"^(?P<fence>`{3,}|:{3,})\{(?P<name>[\w:-]+)\} *(?P<argument>.*)\n"
    r"(?P<options>(?::[\w-]+:.*\n)*)(?P<body>(?:.*\n)*?)(?P=fence) *$",
    re.MULTILINE,
)
ROLE = re.compile(r"\{(?P<name>[\w:]+)\}`(?P<content>[^`]+)`")
LABEL = re.compile(r"^\([\w-]+\)=\n", re.MULTILINE)
LOCAL_LINK = re.compile(r"\[(?P<text>[^\]]*)\]\((?!https?:)(?P<target>[\w./#-]+)\)")
BOXES = {"admonition", "note", "tip", "hint", "important", "warning", "caution", "seealso"}
FOR_THE_BOOK = ("book.quote", "glue")  # calls that only hand numbers to the prose
ANSWER = "# Write your prediction here, then try it."


def glued(notebook: NotebookNode) -> dict[str, object]:
    """The values that an executed notebook keeps for its prose."""
    values = {}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if scrap := output.get("metadata", {}).get("scrapbook"):
                text = output.data[f"{scrap['mime_prefix']}text/plain"]
                try:
                    values[scrap["name"]] = ast.literal_eval(text)
                except (SyntaxError, ValueError):
                    values[scrap["name"]] = text
    return values


def citation(keys: str, in_text: bool) -> str:
    """References to the bibliography, by author and year."""
    entries = parse_file(ROOT / "book" / "references.bib").entries
    cited = []
    for entry in (entries[key.strip()] for key in keys.split(",")):
        names = [" ".join(person.last_names).strip("{}") for person in entry.persons["author"]]
        who = " and ".join(names) if len(names) < 3 else f"{names[0]} et al."
        year = entry.fields["year"]
        cited.append(f"{who} ({year})" if in_text else f"{who}, {year}")
    return "; ".join(cited) if in_text else f"({'; '.join(cited)})"


@dataclass
class Prose:
    """Turns the MyST of one notebook, which is saved at `path`, into plain Markdown."""

    path: Path
    values: dict[str, object]
    exercises: int = 0

    def plain(self, text: str) -> str:
        """The text with no directives, roles or labels."""
        text = ROLE.sub(self._role, DIRECTIVE.sub(self._directive, LABEL.sub("", text)))
        return LOCAL_LINK.sub(lambda link: self._link(link["text"], link["target"]), text).strip()

    def _directive(self, found: re.Match[str]) -> str:
        name, title = found["name"], found["argument"]
        body = DIRECTIVE.sub(self._directive, found["body"]).strip()
        if name in ("exercise", "exercise-start"):
            self.exercises += 1
            return f"### Exercise {self.exercises}. {title}\n\n{body}"
        if name in BOXES | {"dropdown", "margin"}:
            content = f"{title}\n{body}".strip()
            titled = name in ("admonition", "dropdown", "margin")
            text = f"**{title}**\n\n{body}" if titled else f"**{name.title()}**\n\n{content}"
            return "\n".join(f"> {line}".rstrip() for line in text.splitlines())
        if name == "math":
            return f"$$\n{title}{body}\n$$"
        if name == "code-block":
            return f"```{title}\n{body}\n```"
        if name in ("exercise-end", "glue:figure", "table"):
            return body
        raise NotebookError(f"there is no plain Markdown for the directive {{{name}}}")

    def _role(self, found: re.Match[str]) -> str:
        name, content = found["name"], found["content"]
        label, _, target = content.removesuffix(">").rpartition("<")
        if name.startswith("glue"):
            page, _, request = content.rpartition("::")
            values = glued(nbformat.read(self.path.parent / page, 4)) if page else self.values
            key, _, form = request.partition(":")
            return format(values[key], form)
        if name.startswith("cite"):
            return citation(content, in_text=name.endswith(":t"))
        if name == "doc":
            return self._link(label.strip(), target)
        if name in ("numref", "ref", "eq"):
            kinds = {"fig": "the figure", "ex": "the exercise", "eq": "the equation"}
            return kinds.get(target.split("-")[0]) or label.strip() or target.replace("-", " ")
        if name == "math":
            return f"${content}$"
        return label.strip() or (target if name == "term" else f"`{target}`")

    def _link(self, text: str, target: str) -> str:
        """A link to another notebook stays one. Students' copies have no other pages."""
        page = self.path.parent / target.partition("#")[0]
        sources = [page.with_suffix(ending) for ending in (".py", ".md")]
        source = next((file for file in sources if file.is_file()), None)
        if source and not text:
            title = re.search(r"^(?:# )?# (?!%%|-)(.+)", source.read_text("utf-8"), re.MULTILINE)
            text = title[1] if title else page.stem
        return f"[{text}]({page.stem}.ipynb)" if source and source.suffix == ".py" else text


def without_solutions(cells: Sequence[NotebookNode]) -> Iterator[NotebookNode]:
    """The cells, with an empty one in place of each solution, wherever that starts and ends."""
    hidden = False
    for cell in cells:
        if cell.cell_type != "markdown":
            if not hidden:
                yield cell
            continue
        start = 0
        for found in DIRECTIVE.finditer(cell.source):
            if found["name"] in ("solution", "solution-start") and not hidden:
                yield new_markdown_cell(cell.source[start : found.start()])
                yield new_code_cell(ANSWER)
            if found["name"].startswith("solution"):
                hidden, start = found["name"] == "solution-start", found.end()
        if not hidden:
            yield new_markdown_cell(cell.source[start:])
    if hidden:
        raise NotebookError("a solution-start has no solution-end")


def only_glues(statement: ast.AST) -> bool:
    """Whether a statement does nothing but hand numbers to the book's prose."""
    if isinstance(statement, ast.For | ast.If):
        return all(map(only_glues, statement.body + statement.orelse))
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and ast.unparse(call.func).startswith(FOR_THE_BOOK)


def without_glue(code: str) -> str:
    """Code without the statements that serve the book's prose."""
    if not any(call in code for call in FOR_THE_BOOK):
        return code
    dropped: set[int] = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.stmt) and only_glues(node):
            dropped.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    lines = enumerate(code.splitlines(), start=1)
    kept = "\n".join(line for number, line in lines if number not in dropped).strip()
    try:
        ast.parse(kept)
    except SyntaxError:  # they were all of some other block, such as a function
        return code
    return kept


def for_students(path: Path) -> NotebookNode:
    """The students' copy of an executed notebook."""
    notebook = nbformat.read(path, 4)
    prose = Prose(path, glued(notebook))
    cells = []
    for cell in without_solutions(notebook.cells):
        if cell.cell_type == "markdown":
            cells.append(new_markdown_cell(prose.plain(cell.source)))
            continue
        is_plumbing = {"hide-input", "remove-input", "remove-cell"} & {
            *cell.metadata.get("tags", [])
        }
        folded = {"jupyter": {"source_hidden": True}} if is_plumbing else {}
        cells.append(new_code_cell(without_glue(cell.source), metadata=folded))
        if caption := cell.metadata.get("mystnb", {}).get("figure", {}).get("caption"):
            cells.append(new_markdown_cell(f"**Figure.** {prose.plain(caption)}"))
    cells = [cell for cell in cells if cell.source]
    return with_ids(new_notebook(cells=cells, metadata=notebook.metadata))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write them")
    parser.add_argument("--source", type=Path, default=NOTEBOOKS, help="the executed notebooks")
    args = parser.parse_args(argv)
    copies = {}
    for source in sorted(args.source.glob("*.py")):
        saved = source.with_suffix(".ipynb")
        target = args.folder / saved.name
        try:
            refuse_overwrite([target], [saved])
            if not in_step(source):
                raise NotebookError(f"{saved.name} is out of date; run `make book` first")
            if target.exists() and edited_cells(target):
                raise NotebookError(f"{target} has been worked in; move it, or delete it")
            copies[target] = for_students(saved)
        except (NotebookError, SemprojError) as error:
            print(f"{source.stem}: {error}", file=sys.stderr)
            return 1
    for target, notebook in copies.items():
        with written_whole(target) as scratch:
            nbformat.write(notebook, scratch)
    print(f"Wrote {len(copies)} notebooks to {args.folder}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
