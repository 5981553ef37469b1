### `lozenge print`.

term-print-saved = Saved { $file }. Print it at actual size.
term-print-saved-deck = Saved { $file }. Print it on both sides, at actual size.
term-print-to-terminal = a PDF cannot be shown on a terminal; give --out a file, or pipe it to a program
