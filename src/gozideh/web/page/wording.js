// The page's own words, which the server reads from each language's folder.

const LANGUAGES = await (await fetch("wording.json")).json();
const CODES = Object.keys(LANGUAGES);
const FALLBACK = "en";
const LETTERS = CODES.map((code) => new RegExp(`\\p{Script=${LANGUAGES[code].script}}`, "gu"));

const root = document.documentElement;

export function wording(language = root.lang) {
  return LANGUAGES[language];
}

export function number(value, language = root.lang) {
  return value.toLocaleString(language, { maximumFractionDigits: 3 });
}

/** A phrase with each {} filled in. One that differs for a count of one has that form first, then a bar. */
export function sayIn(language, name, ...values) {
  const form = wording(language).phrases[name].split("|").at(values[0] === 1 ? 0 : -1);
  const shown = values.map((value) => (typeof value === "number" ? number(value, language) : value));
  return form.replaceAll("{}", () => shown.shift());
}

export function say(name, ...values) {
  return sayIn(root.lang, name, ...values);
}

/** In the language's own calendar. */
export function dateRange([first, last], language) {
  const format = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  return format.formatRange(new Date(first), new Date(last));
}

/** The language that the switch leads to. */
export function nextLanguage() {
  return CODES[(CODES.indexOf(root.lang) + 1) % CODES.length];
}

/** Takes a tag such as "fa-IR". */
export function setLanguage(tag) {
  const [code] = tag.toLowerCase().split("-");
  root.lang = CODES.includes(code) ? code : FALLBACK;
  root.dir = wording().direction;
  document.title = say("name");
  const targets = { text: "textContent", label: "ariaLabel", placeholder: "placeholder" };
  for (const [key, property] of Object.entries(targets)) {
    for (const node of document.querySelectorAll(`[data-${key}]`)) {
      node[property] = say(node.dataset[key]);
    }
  }
}

/** By most of the letters: dir="auto" looks only at the first, which may be a foreign name's. */
export function languageOf(text) {
  const sample = text.slice(0, 2000);
  const counts = LETTERS.map((letters) => sample.match(letters)?.length ?? 0);
  const most = Math.max(...counts);
  if (!most) return { lang: FALLBACK, dir: "auto" };
  const lang = CODES[counts.indexOf(most)];
  return { lang, dir: wording(lang).direction };
}
