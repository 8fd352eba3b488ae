// The explorer's numbers: word look-up and projection, as semproj.rate does them.
"use strict";

window.explorerFiles = {}; // each script of data/ adds itself here

const explorerModel = (() => {
  const folder = new URL("data/", document.currentScript.src);
  const requests = new Map();

  function load(name) {
    if (!requests.has(name)) {
      const request = new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = new URL(`${name}.js`, folder);
        script.onload = () => resolve(explorerFiles[name]);
        script.onerror = () => {
          requests.delete(name);
          reject(new Error("The vectors could not be loaded. Check your connection and try again."));
        };
        document.head.append(script);
      });
      requests.set(name, request);
    }
    return requests.get(name);
  }

  const parts = (word) => word.normalize("NFKC").toLowerCase().split(/[\s_\-\u2010-\u2015]+/).filter(Boolean);
  const key = (word) => parts(word).join("_");
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
  const mean = (vectors) => vectors[0].map((_, i) => sum(vectors.map((v) => v[i])) / vectors.length);

  function unit(vector) {
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  }

  function unpack(text) {
    const { buffer } = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const scale = new DataView(buffer).getFloat32(0, true);
    return Array.from(new Int8Array(buffer, 4), (code) => code * scale);
  }

  async function pageOf(space, spelling) {
    const { firstWords } = await load(space);
    return load(`${space}-${Math.max(0, firstWords.findLastIndex((first) => first <= spelling))}`);
  }

  async function stored(space, spelling) {
    const { usual } = await load(space);
    const words = Object.hasOwn(usual, spelling) ? usual : await pageOf(space, spelling);
    return Object.hasOwn(words, spelling) && words[spelling] ? unpack(words[spelling]) : null;
  }

  /** A word's unit vector, or null. A phrase with none of its own is the mean of its words. */
  async function vector(space, word) {
    const own = await stored(space, key(word));
    if (own) return unit(own);
    const pieces = await Promise.all(parts(word).map((part) => stored(space, part)));
    return pieces.length && pieces.every(Boolean) ? unit(mean(pieces)) : null;
  }

  /** Up to three known words that start most like an unknown one. */
  async function suggestions(space, word) {
    const spelling = key(word);
    const page = Object.keys(await pageOf(space, spelling));
    for (let length = spelling.length; length >= Math.max(3, spelling.length - 3); length--) {
      const alike = page.filter((other) => other.startsWith(spelling.slice(0, length)));
      const gap = (other) => Math.abs(other.length - spelling.length);
      if (alike.length) return alike.sort((a, b) => gap(a) - gap(b)).slice(0, 3);
    }
    return [];
  }

  /** {scores} for the items that the space knows, or {unknown} endpoints, or a {problem}. */
  async function project(space, items, [low, high]) {
    if (!low.length || !high.length) return { problem: "An axis needs a word at each pole." };
    const both = high.filter((word) => low.map(key).includes(key(word)));
    if (both.length) return { problem: `A word cannot be at both poles: ${both.join(", ")}.` };
    const words = [...low, ...high, ...items];
    const found = new Map(await Promise.all(words.map(async (w) => [w, await vector(space, w)])));
    const unknown = [...low, ...high].filter((word) => !found.get(word));
    if (unknown.length) return { unknown };
    const [origin, end] = [low, high].map((pole) => mean(pole.map((word) => found.get(word))));
    const axis = end.map((value, i) => value - origin[i]);
    const squaredLength = dot(axis, axis);
    if (squaredLength < 1e-12) return { problem: "The two poles have the same vector." };
    const score = (word) => (dot(found.get(word), axis) - dot(origin, axis)) / squaredLength;
    return { scores: new Map(items.filter((w) => found.get(w)).map((w) => [w, score(w)])) };
  }

  /** Pearson's r and Fisher's 95% interval, or null where there is no spread to correlate. */
  function correlate(xs, ys) {
    if (xs.length < 5 || new Set(xs).size < 2 || new Set(ys).size < 2) return null;
    const [x, y] = [xs, ys].map((values) => {
      const centre = sum(values) / values.length;
      return unit(values.map((value) => value - centre));
    });
    const r = Math.max(-1, Math.min(1, dot(x, y)));
    const margin = 1.959964 / Math.sqrt(xs.length - 3);
    return { r, low: Math.tanh(Math.atanh(r) - margin), high: Math.tanh(Math.atanh(r) + margin) };
  }

  return { load, key, project, suggestions, correlate };
})();
