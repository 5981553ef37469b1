/** The choice of a language. One who cannot read the page finds it by its globe and by their own language's name. */

import languages from "words:languages";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";
import { t } from "./index.ts";
import { automatic, chooseLanguage, chosen } from "./language.ts";

export function LanguagePicker(): JSX.Element {
  const id = useId();
  return (
    <div class="field language">
      <label for={id}>
        <Icon name="globe" />
        {t("web-language")}
      </label>
      <select
        id={id}
        aria-describedby={`${id}-help`}
        value={chosen.value?.tag ?? ""}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        <option value="">{t("web-language-automatic", { language: automatic.value.name })}</option>
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <small id={`${id}-help`}>{t("web-language-model-made")}</small>
    </div>
  );
}
