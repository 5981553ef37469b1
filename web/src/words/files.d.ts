/** A file of the catalogue, which `build/words.ts` makes a module. Importing it makes its keys known. */
declare module "words:*" {}
