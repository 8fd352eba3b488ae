// The explorer's page: the form is the state, and the address holds a copy of it.
"use strict";

(async () => {
  const { load, key, project, suggestions, correlate } = explorerModel;
  const { decimal, scatter, slopes } = explorerChart;
  const METHODS = { contextual: ["low", "high"], adjective: ["low_adjectives", "high_adjectives"] };
  const SENSES = {
    visual: "sight", auditory: "hearing", haptic: "touch",
    gustatory: "taste", olfactory: "smell", interoceptive: "bodily feeling",
  };
  const MOST_WORDS = 25; // in one box

  const root = document.getElementById("explorer");
  const part = (name) => document.getElementById(`explorer-${name}`);
  const form = part("form");
  const field = form.elements;
  const chart = slopes(part("chart"));
  let domains;
  let view; // what is on show
  let current; // the item under the pointer, or chosen by keyboard
  let latest = 0;

  function element(tag, text, properties = {}) {
    return Object.assign(document.createElement(tag), { textContent: text }, properties);
  }

  function row(heading, cells) {
    const line = element("tr", "");
    line.append(element("th", heading, { scope: "row" }), ...cells);
    return line;
  }

  const domain = () => domains[field.things.value];
  const clean = (word) => word.trim().toLowerCase().replace(/\s+/g, " ");
  const words = (name) => [...new Set(field[name].value.split(/[,;\n]/).map(clean).filter(Boolean))];
  const poles = (method) => METHODS[method].map(words);

  function usePreset(name) {
    const preset = domain().presets.find((axis) => axis.name === name) ?? domain().presets[0];
    for (const [method, names] of Object.entries(METHODS)) {
      names.forEach((box, end) => (field[box].value = preset[method][end].join(", ")));
    }
    field.people.value = preset.people;
  }

  /** Fill the menus for animals or vehicles, keeping the choices that still apply. */
  function useDomain() {
    const fill = (menu, options, fallback) => {
      const chosen = menu.value || fallback;
      menu.replaceChildren(...options);
      menu.value = chosen;
    };
    const group = (label, rated) => {
      const axes = domain().presets.filter((axis) => Boolean(axis.people) === rated);
      const node = element("optgroup", "", { label });
      node.append(...axes.map((axis) => new Option(axis.name, axis.name)));
      return node;
    };
    const own = Object.assign(new Option("your own words", "own"), { disabled: true });
    fill(part("preset"), [group("With built-in ratings", true), group("From the study", false), own]);
    const spaces = () => Object.entries(domain().spaces).map(([role, space]) => new Option(space.label, role));
    fill(field.left, spaces(), "cc");
    fill(field.right, spaces(), "cu-matched");
    const senses = Object.keys(domain().ratings).map((name) => new Option(SENSES[name], name));
    fill(field.people, [new Option("none", ""), ...senses]);
    field.named.value = domain().named.join(", ");
    usePreset(part("preset").value);
  }

  function readAddress() {
    const address = new URLSearchParams(location.search);
    const take = (name) => {
      const choices = field[name].options ?? (field[name] instanceof RadioNodeList ? field[name] : null);
      const value = address.get(name);
      const allowed = !choices || [...choices].some((choice) => choice.value === value);
      if (value !== null && allowed) field[name].value = value;
    };
    take("things");
    useDomain();
    for (const name of new FormData(form).keys()) take(name);
  }

  /** Every number on the page, from the form. Endpoints are never scored. */
  async function compute() {
    const { items, ratings, spaces } = domain();
    const method = field.method.value;
    const sides = [field.left, field.right].map((menu) => spaces[menu.value]);
    const people = ratings[field.people.value];
    const boxes = [...Object.values(METHODS).flat(), "named"];
    if (boxes.some((box) => words(box).length > MOST_WORDS)) {
      throw new Error(`A box takes at most ${MOST_WORDS} words.`);
    }
    const endpoints = new Set(Object.keys(METHODS).flatMap(poles).flat(2).map(key));
    const named = words("named").map((word) => items.find((item) => key(item) === key(word)) ?? word);
    const wanted = [...new Set([...items.filter((item) => !endpoints.has(key(item))), ...named])];
    const projected = Object.fromEntries(await Promise.all(Object.keys(METHODS).map(async (name) => {
      const ends = poles(name);
      return [name, await Promise.all(sides.map((space) => project(space.name, wanted, ends)))];
    })));

    const known = Object.values(projected).flat().filter((result) => result.scores);
    const shared = wanted.filter((item) => known.every(({ scores }) => scores.has(item)));
    const scored = shared.filter((item) => people && Object.hasOwn(people, item) && !endpoints.has(key(item)));
    const agreement = ({ scores }) =>
      scores && correlate(scored.map((item) => scores.get(item)), scored.map((item) => people[item]));

    const messages = new Set();
    for (const [side, { problem, unknown = [], scores }] of projected[method].entries()) {
      if (problem) messages.add(problem);
      for (const word of scores ? named.filter((item) => !scores.has(item)) : unknown) {
        const alike = await suggestions(sides[side].name, word);
        const hint = alike.length ? ` It has ${alike.join(", ").replaceAll("_", " ")}.` : "";
        messages.add(`The ${side ? "right" : "left"} space has no vector for “${word}”.${hint}`);
      }
    }
    const columns = projected[method].map((result) => result.scores);
    const agreements = Object.entries(projected).map(([name, results]) => [name, results.map(agreement)]);
    return {
      method, sides, people, named, scored, columns, messages,
      items: columns.some(Boolean) ? shared : [],
      agreements: Object.fromEntries(agreements),
    };
  }

  const rating = (item) => (view.people && Object.hasOwn(view.people, item) ? view.people[item] : undefined);

  function ranked(scores = view.columns.find(Boolean)) {
    return view.items.toSorted((a, b) => scores.get(b) - scores.get(a));
  }

  function drawPictures() {
    if (!view.items.includes(current)) current = undefined;
    chart.draw({ ...view, current });
    view.columns.forEach((scores, side) => {
      const point = (item) => ({ item, score: scores.get(item), rating: rating(item) });
      scatter(part(`scatter-${side}`), scores ? view.scored.map(point) : [], current);
    });
    let text = `${view.items.length} words. Point at a line, or focus the chart and press ↑ and ↓.`;
    if (current) {
      const places = view.columns.flatMap((scores, side) => {
        if (!scores) return [];
        const rank = ranked(scores).indexOf(current) + 1;
        return `${side ? "right" : "left"} ${decimal(scores.get(current))} (rank ${rank})`;
      });
      const human = rating(current) === undefined ? "" : `, people ${decimal(rating(current), 1)} of 5`;
      text = `${current}: ${places.join(", ")}${human}`;
    }
    part("readout").textContent = text;
  }

  function drawTables() {
    const number = (value, text) => {
      const cell = element("td", value === undefined ? "–" : (text ?? decimal(value)));
      if (value !== undefined) cell.dataset.value = value;
      return cell;
    };
    part("agreement").hidden = !view.people;
    part("no-ratings").hidden = Boolean(view.people);
    part("count").textContent = view.scored.length;
    part("correlations").replaceChildren(...Object.entries(view.agreements).map(([method, results]) => {
      const cells = results.map((result) => {
        const cell = number(result?.r);
        if (result) cell.append(" ", element("small", `${decimal(result.low)} to ${decimal(result.high)}`));
        return cell;
      });
      const line = row(method === "contextual" ? "Anchors" : "Adjectives", cells);
      line.classList.toggle("chosen", method === view.method);
      return line;
    }));
    part("scores").replaceChildren(...ranked().map((item) =>
      row(item, [...view.columns.map((scores) => scores?.get(item)), rating(item)].map((value) => number(value))),
    ));
  }

  const say = (messages) => part("messages").replaceChildren(...[...messages].map((text) => element("p", text)));

  async function update() {
    const turn = ++latest;
    root.setAttribute("aria-busy", "true");
    const matches = (axis) => Object.keys(METHODS).every((method) => poles(method).join("|") === axis[method].join("|"));
    const fitting = domain().presets.filter(matches); // two presets can have the same words
    part("preset").value = (fitting.find((axis) => axis.people === field.people.value) ?? fitting[0])?.name ?? "own";
    for (const method of Object.keys(METHODS)) part(method).hidden = method !== field.method.value;
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    part("copy").textContent = "Copy link";
    const result = await compute().catch((error) => error);
    if (turn !== latest) return;
    root.classList.toggle("failed", result instanceof Error);
    if (result instanceof Error) {
      say([result.message]);
    } else {
      view = result;
      view.sides.forEach((space, side) => root.style.setProperty(`--side-${side}`, space.colour));
      say(view.messages);
      drawTables();
      drawPictures();
    }
    root.setAttribute("aria-busy", "false");
  }

  function pointAt(item) {
    if (view && item !== current) {
      current = item;
      drawPictures();
    }
  }

  function toggleName(item) {
    if (!item) return;
    const others = words("named").filter((word) => key(word) !== key(item));
    field.named.value = (others.length < words("named").length ? others : [...others, item]).join(", ");
    update();
  }

  function listen() {
    let typing;
    form.addEventListener("input", ({ target }) => {
      clearTimeout(typing);
      if (target.name === "things") useDomain();
      if (target === part("preset")) usePreset(target.value);
      if (target.type !== "textarea") return update();
      root.setAttribute("aria-busy", "true");
      typing = setTimeout(update, 500);
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target.type === "textarea") {
        event.preventDefault();
        clearTimeout(typing);
        update();
      }
      // The theme turns the page on the left and right arrows.
      if (event.key === "ArrowLeft" || event.key === "ArrowRight") event.stopPropagation();
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    part("copy").addEventListener("click", async ({ target }) => {
      try {
        await navigator.clipboard.writeText(location.href);
        target.textContent = "Copied";
      } catch {
        target.textContent = "Copy it from the address bar";
      }
    });
    const svg = part("chart");
    svg.addEventListener("pointermove", (event) => pointAt(chart.nearest(event)));
    svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pointAt(undefined));
    svg.addEventListener("click", (event) => {
      pointAt(chart.nearest(event));
      if (event.pointerType !== "touch") toggleName(current);
    });
    svg.addEventListener("keydown", (event) => {
      const order = view ? ranked() : [];
      const at = order.indexOf(current);
      const moves = { ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 10, PageUp: at - 10, Home: 0, End: Infinity };
      if (event.key in moves) pointAt(order[Math.max(0, Math.min(order.length - 1, moves[event.key]))]);
      else if (event.key === "Enter" || event.key === " ") toggleName(current);
      else if (event.key === "Escape") pointAt(undefined);
      else return;
      event.preventDefault();
    });
    new ResizeObserver(() => view && drawPictures()).observe(form);
  }

  try {
    domains = await load("domains");
  } catch (error) {
    return say([error.message]);
  }
  readAddress();
  listen();
  update();
})();
