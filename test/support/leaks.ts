/** The middle of a text's Base64 at each of three offsets: the part that does not depend on its neighbours. */
function base64Forms(text) {
  const bytes = Buffer.from(text);
  return [0, 1, 2].flatMap((offset) => {
    const whole = bytes.subarray(offset, offset + Math.floor((bytes.length - offset) / 3) * 3);
    return whole.length >= 6 ? [whole.toString('base64'), whole.toString('base64url')] : [];
  });
}

function spellings(text) {
  const json = JSON.stringify(text).slice(1, -1);
  const code = (mark) => mark.charCodeAt(0);
  const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  return [
    text,
    json,
    json.replace(/[^ -~]/g, (mark) => `\\u${code(mark).toString(16).padStart(4, '0')}`),
    encodeURIComponent(text),
    encodeURIComponent(text).replaceAll('%20', '+'),
    text.replace(/[&<>"]/g, (mark) => entities[mark]),
    text.replace(/[^ -~]/g, (mark) => `&#${code(mark)};`),
    text.replaceAll('"', '""'),
    ...base64Forms(text),
  ];
}

/** Those of `strings` that a text or a file's bytes hold, in any letter case or usual encoding. */
export function leaksIn(content, strings) {
  const text = content.toString().toLowerCase();
  const unescaped = text.replace(/\\(?=[!-/:-@[-`{-~])/g, '');
  return strings.filter((string) => {
    const forms = new Set(spellings(string).map((form) => form.toLowerCase()));
    return unescaped.includes(string.toLowerCase()) || [...forms].some((form) => text.includes(form));
  });
}
