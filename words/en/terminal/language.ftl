### Choosing a language.

term-language = Language
term-language-system = As the system has it
term-language-now = Language: { $name }
term-language-model-made = Translations are model-made. docs/languages.md says how to correct one.
term-language-unknown = there is no language “{ $typed }” in the terminal; choose one of: { $tags }
