/** The languages that `build/words.ts` has found, English first, each with its packs' paths. */
declare module "words:languages" {
  const languages: [import("./packs.ts").Offered, ...import("./packs.ts").Offered[]];
  export default languages;
}
