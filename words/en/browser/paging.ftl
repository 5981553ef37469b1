### Long lists, which are searched and shown a page at a time.

web-page-range = { $from }–{ $to } of { $count }
web-page-previous = Previous page
web-page-next = Next page
web-page-find = Find a player
web-page-nobody = Nobody has that name.
