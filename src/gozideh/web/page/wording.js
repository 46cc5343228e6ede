// The page's own words. A phrase that differs for a count of one has that form first, then a bar.

const PHRASES = {
  en: {
    name: "Gozideh",
    tagline: "The sentences that matter, word for word",
    otherLanguage: "فارسی",
    mode: "What to make",
    summary: "Summary",
    compare: "Compare",
    digest: "Digest",
    yourText: "Your text",
    example: "Try an example",
    open: "Add files",
    clear: "Clear",
    remove: "Remove",
    paste:
      "Paste Persian or English text, or drop files here: PDF, Word, HTML, Excel, CSV, JSON or RSS." +
      "\n\nPut a line of --- between articles.",
    length: "Length",
    method: "Method",
    against: "Against",
    focus: "Subject",
    focusHint: "optional",
    copy: "Copy",
    copied: "Copied",
    download: "Download",
    format: "Format of the download",
    report: "HTML report",
    plain: "Plain text",
    inSource: "In the source",
    why: "Why this sentence?",
    yes: "yes",
    no: "no",
    both: "chosen by both",
    empty: "Paste some text, add files or try an example. The result appears here as you go.",
    noStory: "No story is about that subject.",
    offline: "The server does not answer. Is it still running?",
    privacy: "Your text goes only to this server, which does not store it.",
    goTo: "Show in source {}",
    pasted: "Pasted text",
    words: "{} word|{} words",
    wordsEach: "{} words a story",
    ofWords: "{} of {} words",
    shared: "{} sentence in common|{} sentences in common",
    articles: "{} article|{} articles",
    reprints: "{} reprint|{} reprints",
    reprint: "reprint",
    allArticles: "All its articles",
    stories: "{} story|{} stories",
    moreStories: "Show {} more",
  },
  fa: {
    name: "گزیده",
    tagline: "جمله‌های مهم متن، بی‌کم‌وکاست",
    otherLanguage: "English",
    mode: "نوع خروجی",
    summary: "خلاصه",
    compare: "مقایسه",
    digest: "گزیدهٔ خبرها",
    yourText: "متن شما",
    example: "متن نمونه",
    open: "افزودن فایل",
    clear: "پاک کردن",
    remove: "حذف",
    paste:
      "متن فارسی یا انگلیسی را اینجا بچسبانید، یا فایل‌ها را اینجا رها کنید: پی‌دی‌اف، ورد، اکسل، صفحهٔ وب و خوراک خبری." +
      "\n\nخبرها را با یک خط --- از هم جدا کنید.",
    length: "اندازه",
    method: "روش",
    against: "در برابر",
    focus: "دربارهٔ",
    focusHint: "اختیاری",
    copy: "کپی",
    copied: "کپی شد",
    download: "دریافت",
    format: "قالب فایل دریافتی",
    report: "گزارش HTML",
    plain: "متن ساده",
    inSource: "در متن اصلی",
    why: "چرا این جمله؟",
    yes: "بله",
    no: "خیر",
    both: "انتخاب هر دو روش",
    empty: "متنی بچسبانید، فایلی بیفزایید یا متن نمونه را ببینید. نتیجه همین‌جا نمایان می‌شود.",
    noStory: "خبری دربارهٔ این موضوع پیدا نشد.",
    offline: "سرور پاسخ نمی‌دهد. آیا هنوز روشن است؟",
    privacy: "متن شما فقط به همین سرور می‌رود و در آن ذخیره نمی‌شود.",
    goTo: "نمایش در منبع {}",
    pasted: "متن واردشده",
    words: "{} واژه",
    wordsEach: "{} واژه برای هر موضوع",
    ofWords: "{} واژه از {}",
    shared: "{} جملهٔ مشترک",
    articles: "{} خبر",
    reprints: "{} بازنشر",
    reprint: "بازنشر",
    allArticles: "همهٔ خبرهای این موضوع",
    stories: "{} موضوع",
    moreStories: "نمایش {} موضوع دیگر",
  },
};

// What the default method and the lead call their reasons. The other methods use their papers' terms.
const REASONS = {
  en: { chance: "chance that a person picks it", "expected n-grams": "expected words and pairs" },
  fa: {
    score: "امتیاز",
    chance: "احتمال انتخاب انسانی",
    "expected n-grams": "واژه‌ها و جفت‌واژه‌های مورد انتظار",
    covers: "پوشش می‌دهد",
    position: "جایگاه در متن",
    terms: "واژه‌ها",
  },
};

const root = document.documentElement;

export function number(value, language = root.lang) {
  return value.toLocaleString(language, { maximumFractionDigits: 3 });
}

export function sayIn(language, name, ...counts) {
  const form = PHRASES[language][name].split("|").at(counts[0] === 1 ? 0 : -1);
  return counts.reduce((text, count) => text.replace("{}", number(count, language)), form);
}

export function say(name, ...counts) {
  return sayIn(root.lang, name, ...counts);
}

export function reasonName(name) {
  return REASONS[root.lang][name] ?? name;
}

/** Jalali in Persian, and Gregorian in English. */
export function dateRange([first, last], language) {
  const format = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  return format.formatRange(new Date(first), new Date(last));
}

export function setLanguage(code) {
  root.lang = code;
  root.dir = code === "fa" ? "rtl" : "ltr";
  document.title = say("name");
  const targets = { text: "textContent", label: "ariaLabel", placeholder: "placeholder" };
  for (const [key, property] of Object.entries(targets)) {
    for (const node of document.querySelectorAll(`[data-${key}]`)) {
      node[property] = say(node.dataset[key]);
    }
  }
}

/** By most of the letters: dir="auto" looks only at the first, and Persian often opens in Latin. */
export function scriptOf(text) {
  const sample = text.slice(0, 2000);
  const count = (letters) => sample.match(letters)?.length ?? 0;
  const persian = count(/\p{Script=Arabic}/gu) > count(/\p{Script=Latin}/gu);
  return persian ? { lang: "fa", dir: "rtl" } : { lang: "en", dir: "ltr" };
}
