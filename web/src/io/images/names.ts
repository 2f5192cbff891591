/** What the names of files and arrays say about their images. */

type Named = Pick<File, "name">;

const KIND =
  /images?|imgs|labels?|targets?|idx\d?|ubyte|\(\d+\)|\.(csv|tsv|txt|np[yz]|gz)\b|(^|[^a-z])[xy]([^a-z]|$)/g;
const TEST = /t10k|(^|[^a-z])(test(ing)?|val(id(ation)?)?)(?![a-z])|测试/;
const TRAIN = /train(ing)?|训练/;

/** What is left of a name without its kind: the same for images and their labels. */
export const pairName = ({ name }: Named): string =>
  name
    .replace(/^([xy])(?=train|test|val)|(train|test|val)(?=[xy]$)/i, "$& ")
    .toLowerCase()
    .replace(KIND, " ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

export const isTest = (file: Named): boolean => TEST.test(pairName(file));
export const isValidation = (file: Named): boolean =>
  isTest(file) && /(^| )val/.test(pairName(file));
export const isTraining = (file: Named): boolean => TRAIN.test(pairName(file));

/** The same for a training pair and its test pair. */
const setName = (file: Named): string =>
  pairName(file).replace(TEST, "").replace(TRAIN, "").replaceAll(" ", "");

/** EMNIST stores each image column by column. */
export const isTransposed = ({ name }: Named): boolean => /(^|[^a-z])emnist/i.test(name);

/** Whether one file, or one pair, is the test set of the other. */
export const belongTogether = (first: Named[], second: Named[]): boolean =>
  first.length === second.length &&
  first.every((one) =>
    second.every((other) => isTest(one) !== isTest(other) && setName(one) === setName(other)),
  );
