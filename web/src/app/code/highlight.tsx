import "./code.css";

/** Comments, then strings, then keywords. A triple-quoted string is a comment or data here. */
const TOKEN =
  /(#.*|"""[\s\S]*?""")|("(?:\\.|[^"\\\n])*")|\b(?:def|class|return|for|in|if|else|import|from|as|and|or|not|is|lambda|None|True|False)\b/g;

/** Python, coloured. Every piece goes in as text. */
export function Highlighted({ code }: { code: string }) {
  let end = 0;
  const pieces = [...code.matchAll(TOKEN)].flatMap(({ 0: token, 1: comment, 2: string, index }) => {
    const plain = code.slice(end, index);
    end = index + token.length;
    const kind = comment ? "py-comment" : string ? "py-string" : "py-keyword";
    return [
      plain,
      <span key={index} class={kind}>
        {token}
      </span>,
    ];
  });
  return <code>{[...pieces, code.slice(end)]}</code>;
}
