import { writeLink } from "../../experiment/link";
import type { Work } from "../../experiment/work";
import { codeOf } from "../../i18n/problems";

/** This page's address with the work in it, or undefined if only a file can hold that. */
export function fullLink(work: Work, withAssets: boolean): string | undefined {
  try {
    return `${location.origin}${location.pathname}${writeLink(work, withAssets)}`;
  } catch (error) {
    if (codeOf(error).startsWith("link-")) return undefined;
    throw error;
  }
}
