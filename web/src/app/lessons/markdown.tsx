/** A lesson's text. It becomes nodes and never markup, so it can neither run nor load anything. */

import { Marked, type MarkedToken, type Token, type TokenizerExtension } from "marked";
import type { ComponentChild } from "preact";
import { PART_NAMES, type PartName } from "../../experiment/parts";
import { lazy } from "../../ui/lazy";

const Formula = lazy(async () => (await import("./formula")).Formula);

const formula: TokenizerExtension = {
  name: "formula",
  level: "inline",
  start: (source) => source.indexOf("$"),
  tokenizer(source) {
    // No space inside the dollars and no digit after them, so that "$5 or $10" stays money.
    const match = /^\$\$([^$]+)\$\$|^\$(?!\s)([^$\n]+)(?<!\s)\$(?!\d)/.exec(source);
    if (!match) return undefined;
    const [raw, block, inline] = match;
    // A full stop stays on the formula's line.
    const [stop = ""] = (inline && /^[.,;:?。，；：？、]/.exec(source.slice(raw.length))) || [];
    return { type: "formula", raw: raw + stop, tex: block ?? inline, isBlock: !!block, stop };
  },
};

/** CommonMark would not end bold text between a bracket and a Chinese character. */
const bold: TokenizerExtension = {
  name: "bold",
  level: "inline",
  tokenizer(source) {
    const match = /^\*\*([^*\s][^*\n]*)\*\*/.exec(source);
    if (!match) return undefined;
    return { type: "strong", raw: match[0], tokens: this.lexer.inlineTokens(match[1]) };
  },
};

const parser = new Marked({ extensions: [formula, bold] });

/** Shows a mention of a part of the screen. */
export type Mention = (part: PartName, label: ComponentChild) => ComponentChild;

/** A lesson's own pictures, by name. No other is shown. */
export type Pictures = Readonly<Record<string, string>>;

function link(href: string, label: ComponentChild, mention: Mention): ComponentChild {
  const part = PART_NAMES.find((name) => href === `#${name}`);
  if (part) return mention(part, label);
  if (!/^https?:\/\//i.test(href)) return label;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

function nodesOf(tokens: Token[], mention: Mention, pictures: Pictures): ComponentChild[] {
  const inside = (parent: { tokens?: Token[] }) => nodesOf(parent.tokens ?? [], mention, pictures);
  const nodeOf = (given: Token): ComponentChild => {
    if (given.type === "formula") {
      const drawn = <Formula tex={given.tex} isBlock={given.isBlock} />;
      return given.stop ? <span>{[drawn, given.stop]}</span> : drawn;
    }
    const token = given as MarkedToken;
    switch (token.type) {
      case "paragraph":
        return <p>{inside(token)}</p>;
      case "heading":
        return <h4>{inside(token)}</h4>;
      case "strong":
        return <b>{inside(token)}</b>;
      case "em":
        return <i>{inside(token)}</i>;
      case "codespan":
        return <code>{token.text}</code>;
      case "code":
        return <pre>{token.text}</pre>;
      case "list": {
        const items = token.items.map((item, i) => <li key={i}>{inside(item)}</li>);
        return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>;
      }
      case "link":
        return link(token.href, inside(token), mention);
      case "br":
        return <br />;
      case "text":
        return token.tokens ? inside(token) : token.text;
      case "image":
        if (!Object.hasOwn(pictures, token.href)) return token.text;
        return <img src={pictures[token.href]} alt={token.text} />;
      case "escape":
        return token.text;
      case "space":
      case "def":
        return null;
      default:
        return token.raw; // HTML, and whatever else is outside the subset, shows as it was typed
    }
  };
  return tokens.map(nodeOf);
}

export function renderMarkdown(
  source: string,
  mention: Mention,
  pictures: Pictures = {},
): ComponentChild {
  try {
    return nodesOf(parser.lexer(source), mention, pictures);
  } catch {
    return source; // nested too deeply
  }
}
