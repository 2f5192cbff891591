import { readLink } from "../../experiment/link";
import { open } from "../state/editing";

export const openLink = (link: string): Promise<boolean> => open(readLink(link));
