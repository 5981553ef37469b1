### Choosing a language.

web-language = Language
# The choice that follows the browser. $language is that language's own name.
web-language-automatic = Automatic ({ $language })
web-language-model-made = The translations are model-made, and may have mistakes.
web-language-not-loaded = That language could not be loaded. Reload the page.
