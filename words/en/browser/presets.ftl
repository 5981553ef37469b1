### Choosing a preset.

web-presets = Way to play
web-preset-length = about { $minutes } min
web-presets-change = Change the options
web-presets-none = This game is played in one way, with no options.
