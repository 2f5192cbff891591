/** The editor's inputs. Text is typed in the page's language, and the other language is kept. */

import type { ComponentChildren } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { type Field, number } from "../../experiment/fields";
import { readTyped } from "../../experiment/typing";
import { authoringText } from "../../i18n/authoring";
import { language } from "../../i18n/language";
import { explain } from "../../i18n/problems";
import { LESSON_LIMITS, say, type Text } from "../../lessons/format";
import { pickFiles } from "../../ui/file-picker";
import { IconButton } from "../../ui/icon";
import { useId } from "../../ui/id";
import { useWorkbench } from "../context";
import { LimitedText } from "./limited-text";
import { memoryOf } from "./navigation";
import { AddPicture } from "./pictures";
import { Prose } from "./prose";
import "./fields.css";

interface BoxProps {
  label: string;
  /** One line unless given. */
  rows?: number;
  isLabelHidden?: boolean;
}

interface PlainProps extends BoxProps {
  value: string;
  placeholder?: string;
  onInput(value: string): void;
}

export function PlainField({ label, isLabelHidden, ...box }: PlainProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={isLabelHidden ? "unseen" : ""}>
        {label}
      </label>
      <LimitedText {...box} id={id} limit={box.rows ? LESSON_LIMITS.text : LESSON_LIMITS.title} />
    </div>
  );
}

interface TextProps extends BoxProps {
  text: Text | undefined;
  onInput(text: Text): void;
}

export function TextField({ text, onInput, ...box }: TextProps) {
  return (
    <PlainField
      {...box}
      value={text?.[language.value] ?? ""}
      placeholder={say(text)}
      onInput={(typed) => onInput({ ...text, [language.value]: typed })}
    />
  );
}

/** It also takes pictures: chosen, pasted or dropped. They go at its end, and show under it. */
export function ProseField(props: TextProps) {
  const addPicture = useContext(AddPicture);
  const workbench = useWorkbench();
  // The author may type on while a picture is read.
  const latest = useRef(props);
  latest.current = props;
  const add = ([file]: File[]) =>
    addPicture(file, (markdown) => {
      const { text, onInput } = latest.current;
      onInput({ ...text, [language.value]: `${say(text)}\n\n${markdown}`.trimStart() });
    });
  const take = (event: Event, carried: DataTransfer | null) => {
    if (!carried?.files.length) return;
    event.stopPropagation();
    // A word processor puts a picture of the text beside the text.
    if (event.type === "paste" && carried.getData("text/plain")) return;
    event.preventDefault();
    add([...carried.files]);
  };
  const shown = say(props.text)
    .match(/!\[[^\]\n]*\]\([\w-]+\)/g)
    ?.join(" ");
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button does the same by keyboard
    <div
      class="prose-field"
      onPaste={(event) => take(event, event.clipboardData)}
      onDrop={(event) => take(event, event.dataTransfer)}
    >
      <TextField {...props} />
      <IconButton
        icon="camera"
        label={authoringText().addPicture(props.label)}
        onClick={() => pickFiles("image/*", add)}
      />
      {shown && (
        <Prose
          text={{ en: shown }}
          of={memoryOf(workbench).ownLesson(workbench.view.value.lesson)}
        />
      )}
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  field: Field<number>;
  /** Whether it may not be left empty. */
  isNeeded?: boolean;
  isLabelHidden?: boolean;
  onInput(value: number | undefined): void;
}

/** While its text is refused it says why, and the value is as it was: "105" leaves no 10 behind. */
export function NumberField({
  label,
  value,
  field,
  isNeeded,
  isLabelHidden,
  onInput,
}: NumberProps) {
  const [typing, setTyping] = useState<{ text: string; before?: number; error?: unknown }>();
  const [hasFocus, setFocus] = useState(false);
  const take = (text: string) => {
    const before = typing ? typing.before : value;
    let [next, error]: [number | undefined, unknown] = [before, undefined];
    try {
      next = text.trim() === "" && !isNeeded ? undefined : readTyped(label, field, text);
    } catch (thrown) {
      error = thrown;
    }
    setTyping({ text, before, error });
    onInput(next);
  };
  const isRefused = !!typing?.error && typing.before === value;
  return (
    <>
      <label class="number-field">
        <span class={isLabelHidden ? "unseen" : ""}>{label}</span>
        <input
          type="text"
          inputMode="decimal"
          value={(hasFocus ? typing?.text : undefined) ?? value ?? ""}
          aria-invalid={isRefused && hasFocus}
          onInput={(event) => take(event.currentTarget.value)}
          onFocus={() => {
            setTyping(undefined);
            setFocus(true);
          }}
          onBlur={() => setFocus(false)}
        />
      </label>
      {/* Half-typed text, such as a lone sign, is no mistake yet. */}
      {isRefused && !(hasFocus && /^[-+−.]*$|e-?$/.test(typing.text)) && (
        <p class="caution" role="alert">
          {explain(typing.error)} {value !== undefined && authoringText().stays(value)}
        </p>
      )}
    </>
  );
}

const POINTS = number(0, LESSON_LIMITS.points);

export const PointsField = ({
  value = 1,
  ...rest
}: Pick<NumberProps, "label" | "value" | "onInput">) => (
  <NumberField {...rest} value={value} field={POINTS} isNeeded />
);

interface ListProps<Item> {
  items: Item[];
  blank: Item;
  addLabel: string;
  /** `removed` is the index of an item that has gone. */
  onChange(items: Item[], removed?: number): void;
  children(item: Item, index: number, replace: (item: Item) => void): ComponentChildren;
}

export function List<Item>({ items, blank, addLabel, onChange, children }: ListProps<Item>) {
  return (
    <>
      {items.map((item, i) => (
        <div key={i} class="row">
          {children(item, i, (next) => onChange(items.with(i, next)))}
          <IconButton
            icon="close"
            label={authoringText().removeItem(i + 1)}
            onClick={() => onChange(items.toSpliced(i, 1), i)}
          />
        </div>
      ))}
      {items.length < LESSON_LIMITS.items && (
        <button type="button" onClick={() => onChange([...items, blank])}>
          {addLabel}
        </button>
      )}
    </>
  );
}

interface ChoicesProps<Choice> {
  value: { choices?: Choice[]; answer?: number };
  blank: Choice;
  onChange(patch: { choices: Choice[]; answer: number | undefined }): void;
  children(choice: Choice, label: string, replace: (choice: Choice) => void): ComponentChildren;
}

export function Choices<Choice>({ value, blank, onChange, children }: ChoicesProps<Choice>) {
  const text = authoringText();
  const group = useId();
  const { choices = [], answer } = value;
  /** When the right choice goes, none is right until the author says which. */
  const answerWithout = (removed = Infinity) =>
    answer === undefined || answer === removed ? undefined : answer - Number(removed < answer);
  return (
    <>
      <p class={answer === undefined ? "caution" : "help"}>{text.markAnswer}</p>
      <List
        items={choices}
        blank={blank}
        addLabel={text.addChoice}
        onChange={(next, removed) => onChange({ choices: next, answer: answerWithout(removed) })}
      >
        {(choice, i, replace) => (
          <>
            <input
              type="radio"
              name={group}
              aria-label={text.isAnswer(i + 1)}
              checked={i === answer}
              onChange={() => onChange({ choices, answer: i })}
            />
            {children(choice, text.choice(i + 1), replace)}
          </>
        )}
      </List>
    </>
  );
}
