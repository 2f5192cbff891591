/** What the reader decided, or left out, as a code with values. Words come from i18n/. */

import { tableNotes } from "../../i18n/table-notes";

type Catalogue = ReturnType<typeof tableNotes>;

export type Note = {
  [Code in keyof Catalogue]: [code: Code, values: Parameters<Catalogue[Code]>[0]];
}[keyof Catalogue];

export const describeNote = ([code, values]: Note): string =>
  (tableNotes()[code] as (values: unknown) => string)(values);
