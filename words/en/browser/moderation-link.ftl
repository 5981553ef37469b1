### What every page may show of moderation.

web-moderation-link = Moderation
