/** The kinds of file that the page opens. Each is one row, and the first row that claims a file gets it. */

import { FILE_MEGABYTES } from "../../experiment/work";
import { holdsDrawings, holdsPixelRows, IMAGE_FILE_MEGABYTES } from "../../io/images/recognise";
import { isModel, MODEL_MEGABYTES } from "../../io/model/formats";
import type { Workbench } from "../../workbench";

/** All that is known of a file before it is read. */
export interface Glimpse {
  /** In lower case. */
  name: string;
  /** Its beginning after any gzip, with one character for each byte. */
  start: string;
  /** The same, but enough for a few very long lines. */
  opening: string;
  /** The names inside a zip archive, and otherwise none. */
  members: string[];
}

export interface Kind {
  claims(file: Glimpse): boolean;
  megabytes: number;
  /** Whether other files may come with it, such as its labels or its weights. */
  takesSeveral?: true;
  /** The loaded function gets the first file, and all that came with it. What it throws is shown. */
  load(): Promise<(workbench: Workbench, first: File, all: File[]) => unknown>;
}

export const KINDS: Kind[] = [
  {
    claims: ({ start, name }) =>
      start.includes('"format":"glassnet"') || name.endsWith(".glassnet"),
    megabytes: FILE_MEGABYTES,
    load: async () => (await import("./saved-file")).openSavedFile,
  },
  {
    claims: ({ start, name }) =>
      start.includes('"glassnet-lesson"') || name.endsWith(".lesson.json"),
    megabytes: 12,
    load: async () => (await import("../lessons/navigation")).openLessonFile,
  },
  {
    claims: ({ opening, name, members }) =>
      /[&;](answers|handIn)=/.test(opening) ||
      [name, ...members].some((each) => /\.hand-in\b|onlinetext\.html$/.test(each)),
    megabytes: 200,
    takesSeveral: true,
    async load() {
      const { takeHandIns } = await import("../gradebook/gradebook");
      return (workbench, _, all) => takeHandIns(workbench, all);
    },
  },
  {
    claims: ({ start, name, members }) =>
      start.startsWith("\x93NUMPY") || [name, ...members].some((each) => /\.np[yz]$/.test(each)),
    megabytes: 400,
    takesSeveral: true,
    load: async () => (await import("./arrays")).openArrays,
  },
  {
    claims: isModel,
    megabytes: MODEL_MEGABYTES,
    takesSeveral: true,
    load: async () => (await import("../model/open")).openModel,
  },
  {
    claims: ({ start, name }) =>
      /^(\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp)/s.test(start) ||
      /\.(png|jpe?g|gif|bmp|webp|hei[cf]|avif|tiff?)$/.test(name),
    megabytes: 200,
    load: async () => (await import("../digits/picture")).openPicture,
  },
  {
    claims: ({ start, name }) => name.endsWith(".svg") || /^\W*<.*(?<=<)svg[\s>]/s.test(start),
    megabytes: 10,
    load: async () => (await import("../digits/picture")).openSvg,
  },
  {
    claims: ({ start, name }) => start.startsWith("\0\0") || name.includes("ubyte"),
    megabytes: 200,
    takesSeveral: true,
    load: async () => (await import("../classes/files")).openIdxFiles,
  },
  {
    claims: ({ opening }) => holdsDrawings(opening),
    megabytes: IMAGE_FILE_MEGABYTES,
    takesSeveral: true,
    load: async () => (await import("../classes/files")).openDrawings,
  },
  {
    claims: ({ opening }) => holdsPixelRows(opening),
    megabytes: IMAGE_FILE_MEGABYTES,
    takesSeveral: true,
    load: async () => (await import("../classes/files")).openImageFiles,
  },
  // Last, because any text may be a table. UTF-16 and workbooks have zeros in them.
  {
    claims: ({ start, name, members }) =>
      !start.includes("\0") ||
      [name, ...members].some((each) =>
        /\.(csv|tsv|txt|dat|data|arff|xls[xmb]?|ods)(\.gz)?$|^xl\//i.test(each),
      ),
    megabytes: 50,
    load: async () => (await import("../table/dialog")).takeTable,
  },
];
