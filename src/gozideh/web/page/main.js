// The page's state, and its calls to the API.

import { element, isolated } from "./elements.js";
import { printable } from "./printable.js";
import { Sources } from "./sources.js";
import { comparisonView, digestView, inCommon, summaryView } from "./view.js";
import { languageOf, nextLanguage, number, say, sayIn, setLanguage, wording } from "./wording.js";

const TYPING_PAUSE = 250;
const SUFFIXES = { html: "html", markdown: "md", text: "txt", json: "json" };

const $ = (id) => document.getElementById(id);
const mode = () => document.querySelector("[name=mode]:checked").value;
const countWords = (text) => text.match(/\S+/g)?.length ?? 0;

let files = [];
let busy = false;
let stale = false;
let timer;

async function call(path, body, type = "application/json") {
  let response;
  try {
    response = await fetch(path, { method: "POST", body, headers: { "Content-Type": type } });
  } catch {
    throw new Error(say("offline"));
  }
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Error(problem.detail);
}

function documents() {
  const texts = $("text").value.toWellFormed().split(/^[ \t]*-{3,}[ \t]*$/m).filter((text) => text.trim());
  const pasted = texts.map((text, n) => ({
    text: text.trim(),
    id: texts.length > 1 ? `${say("pasted")} ${number(n + 1)}` : say("pasted"),
  }));
  return [...pasted, ...files.flatMap((file) => file.documents)];
}

/** The answers for what the controls now say: one, or two in a comparison. */
function ask(given, format) {
  const methods = [$("method").value, ...(mode() === "compare" ? [$("other-method").value] : [])];
  const request = {
    documents: given,
    words: $("length").valueAsNumber,
    query: $("query").value.toWellFormed().trim() || null,
    explain: format === "json",
    format,
  };
  const path = mode() === "digest" ? "digest" : "summarize";
  return methods.map((method) => ({ method, response: call(path, JSON.stringify({ ...request, method })) }));
}

/** One request at a time: what changes meanwhile is asked for next, so no answer comes late. */
async function update() {
  showControls();
  stale = true;
  if (busy) return;
  busy = true;
  $("output").ariaBusy = "true";
  while (stale) {
    stale = false;
    try {
      await refresh();
      $("error").textContent = "";
    } catch (error) {
      show([], new Sources([], $("sources")));
      $("error").textContent = printable(error.message);
    }
  }
  busy = false;
  $("output").ariaBusy = "false";
}

function updateSoon() {
  showControls();
  clearTimeout(timer);
  timer = setTimeout(update, TYPING_PAUSE);
}

async function refresh() {
  const [given, making] = [documents(), mode()];
  const sources = new Sources(given, $("sources"));
  const note = (name) => [element("p", { className: "empty" }, say(name))];
  if (!given.length) return show(note("empty"), sources);
  const asked = ask(given, "json");
  const results = await Promise.all(asked.map(async ({ response }) => (await response).json()));
  const [result] = results;
  // Offsets count in what the server left of a text that had HTML.
  for (const [index, text] of Object.entries(result.texts ?? {})) given[index] = { ...given[index], text };
  if (making === "summary") {
    const total = given.reduce((sum, { text }) => sum + countWords(text), 0);
    return show(summaryView(result, sources), sources, say("ofWords", countWords(result.summary), total));
  }
  if (making === "compare") {
    const view = comparisonView(results, asked.map(({ method }) => method), sources);
    return show(view, sources, say("shared", inCommon(results).length));
  }
  if (!result.stories.length) return show(note("noStory"), sources);
  const told = say("articles", given.length - result.omitted.length);
  return show(digestView(result, sources), sources, `${say("stories", result.stories.length)} | ${told}`);
}

function show(view, sources, status = "") {
  $("result").replaceChildren(...view);
  sources.show();
  $("status").textContent = status;
  $("actions").hidden = !status;
}

function showControls() {
  const length = say(mode() === "digest" ? "wordsEach" : "words", $("length").valueAsNumber);
  $("length-shown").textContent = $("length").ariaValueText = length;
  $("against").hidden = mode() !== "compare";
  $("text").dir = $("text").value ? languageOf($("text").value).dir : document.dir;
  // The example would overwrite what the user has put in.
  $("clear").hidden = !$("text").value && !files.length;
  $("example").hidden = !$("clear").hidden;
  $("files").replaceChildren(...files.map(chip));
}

function chip(file) {
  const remove = element("button", { type: "button", ariaLabel: `${say("remove")} ${printable(file.name)}` }, "×");
  remove.onclick = () => {
    files = files.filter((other) => other !== file);
    $("open").focus();
    update();
  };
  const count = file.documents.length > 1 && element("small", {}, say("articles", file.documents.length));
  return element("li", {}, isolated(file.name), count, remove);
}

/** Which columns were used, unless each has its field's own name. */
function columnsNote([table, used]) {
  const pairs = Object.entries(used).map(([field, names]) => [field, names.join(" + ")]);
  if (pairs.every(([field, names]) => names.toLowerCase() === field)) return [];
  const listed = pairs.map((pair) => printable(pair.join(" = "))).join(wording().comma);
  return [`${printable(table)}: ${say("columns", listed)}`];
}

async function addFiles(chosen) {
  $("notes").replaceChildren();
  $("input").ariaBusy = "true";
  for (const file of chosen) {
    let notes;
    try {
      const response = await call(`read?${new URLSearchParams({ name: file.name })}`, file, "application/octet-stream");
      const { documents, warnings, columns } = await response.json();
      files.push({ name: file.name, documents });
      notes = [...warnings, ...Object.entries(columns).flatMap(columnsNote)];
    } catch ({ message }) {
      notes = [message.startsWith(file.name) ? message : `${file.name}: ${message}`];
    }
    $("notes").append(...notes.map((note) => element("li", { dir: "ltr" }, note)));
  }
  $("input").ariaBusy = "false";
  update();
}

/** Runs `use` on the results as the server writes them, and shows what goes wrong. */
async function withWritten(format, use) {
  try {
    const written = ask(documents(), format).map(async ({ method, response }) => ({
      method,
      text: await (await response).text(),
    }));
    await use(await Promise.all(written));
  } catch (error) {
    $("error").textContent = printable(error.message);
  }
}

function copy() {
  return withWritten("text", async (results) => {
    const text = results.map(({ method, text }) => (results.length > 1 ? `${method}:\n${text}` : text)).join("\n\n");
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(text);
    } else {
      // Over plain HTTP from another machine, browsers offer only the older way.
      const put = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", put, { once: true });
      document.execCommand("copy");
    }
    $("copy").textContent = say("copied");
    setTimeout(() => ($("copy").textContent = say("copy")), 1500);
  });
}

function download() {
  const format = $("format").value;
  return withWritten(format, (results) => {
    for (const { method, text } of results) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      element("a", { href, download: `${mode() === "compare" ? method : mode()}.${SUFFIXES[format]}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
  });
}

function useLanguage(tag) {
  setLanguage(tag);
  $("language").lang = nextLanguage();
  $("language").textContent = sayIn(nextLanguage(), "language");
}

$("language").onclick = () => {
  history.replaceState(null, "", `?lang=${$("language").lang}`);
  useLanguage($("language").lang);
  update();
};
$("example").onclick = () => {
  const { article, pile } = wording().examples;
  $("text").value = mode() === "digest" ? pile.join("\n\n---\n\n") : article;
  update();
  $("clear").focus();
};
$("clear").onclick = () => {
  files = [];
  $("text").value = "";
  $("notes").replaceChildren();
  $("text").focus();
  update();
};
$("open").onclick = () => $("picker").click();
$("picker").onchange = () => {
  addFiles([...$("picker").files]);
  $("picker").value = "";
};
$("copy").onclick = copy;
$("download").onclick = download;
for (const id of ["text", "query"]) $(id).oninput = updateSoon;
for (const id of ["modes", "length", "method", "other-method"]) $(id).oninput = update;
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    $("input").classList.toggle("dropping", type === "dragover");
    if (type === "drop") addFiles([...event.dataTransfer.files]);
  });
}

useLanguage(new URLSearchParams(location.search).get("lang") ?? navigator.language);
showControls();

const { components } = await (await fetch("openapi.json")).json();
const { enum: methods, default: usual } = components.schemas.SummarizeRequest.properties.method;
for (const [id, chosen] of [["method", usual], ["other-method", "lead"]]) {
  $(id).append(...methods.map((name) => new Option(name, name, false, name === chosen)));
}
update();
