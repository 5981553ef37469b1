### How long a moderator's act lasts, as the end of a sentence.

web-term-for-good = for good
web-term-until = until { $time }
