### What a language says of itself.

# Its name, in that language.
language-name = English
# `ltr`, or `rtl` for one that is written from right to left.
language-direction = ltr
