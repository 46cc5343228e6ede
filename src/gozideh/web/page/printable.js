// Users' text, made safe to show. The rule is that of writers/printable.py.

const [EMBEDDINGS, END_EMBEDDING] = ["\u202a\u202b", "\u202c"];
const [ISOLATES, END_ISOLATE] = ["\u2066\u2067\u2068", "\u2069"];

/** A line break would end a run, so each line is taken alone. */
export function printable(text) {
  const spaced = text.replace(/[\v\f\x1c-\x1f\x85\u2028\u2029]/g, " ");
  return spaced.replace(/(?![\t\n\r])\p{Cc}/gu, "\ufffd").replace(/[^\n\r]+/g, balanced);
}

/** Only the bidi controls that pair up. An override becomes the embedding of its direction. */
function balanced(line) {
  const tamed = line.replaceAll("\u202d", "\u202a").replaceAll("\u202e", "\u202b");
  const pieces = tamed.split(/([\u202a-\u202c\u2066-\u2069])/); // Controls are at the odd places.
  const kept = pieces.map((piece, place) => (place % 2 ? "" : piece));
  const isolates = [];
  const embeddings = [[]]; // Those still open, outside and within each open isolate.
  for (let place = 1; place < pieces.length; place += 2) {
    const control = pieces[place];
    let opener;
    if (ISOLATES.includes(control)) {
      isolates.push(place);
      embeddings.push([]);
    } else if (EMBEDDINGS.includes(control)) {
      embeddings.at(-1).push(place);
    } else if (control === END_EMBEDDING) {
      opener = embeddings.at(-1).pop();
    } else if (control === END_ISOLATE && isolates.length) {
      opener = isolates.pop();
      embeddings.pop();
    }
    if (opener !== undefined) [kept[opener], kept[place]] = [pieces[opener], control];
  }
  return kept.join("");
}
