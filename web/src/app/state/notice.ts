/** The one message that floats over the page. Text is a function, so that it follows the language. */

import { signal } from "@preact/signals";
import { explain } from "../../i18n/problems";

export interface Notice {
  text(): string;
  /** News goes away by itself. A problem stays until it is dismissed. */
  tone: "news" | "problem";
  action?: { label(): string; run(): void };
}

export const notice = signal<Notice | undefined>(undefined);

export function announce(text: () => string, action?: Notice["action"]): void {
  notice.value = { text, tone: "news", action };
}

export function complain(error: unknown, action?: Notice["action"]): void {
  notice.value = { text: () => explain(error), tone: "problem", action };
}
