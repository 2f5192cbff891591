import { useState } from "preact/hooks";
import { homeworkText } from "../../i18n/homework";

interface Props {
  id: string;
  value: string;
  limit: number;
  /** One line unless given. */
  rows?: number;
  placeholder?: string;
  onInput(value: string): void;
}

/** Text past the limit stays on screen to be shortened, and the limit is named. `maxLength` would cut it in silence. */
export function LimitedText({ value, limit, rows, onInput, ...rest }: Props) {
  const [long, setLong] = useState("");
  const isLong = long.length > limit && long.slice(0, limit) === value;
  const shared = {
    ...rest,
    value: isLong ? long : value,
    "aria-invalid": isLong,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      setLong(currentTarget.value);
      onInput(currentTarget.value.slice(0, limit));
    },
  };
  return (
    <>
      {rows ? <textarea {...shared} rows={rows} /> : <input {...shared} type="text" />}
      {isLong && (
        <p class="caution" role="alert">
          {homeworkText().tooLong(long.length, limit)}
        </p>
      )}
    </>
  );
}
