### Muting, blocking and reporting.

web-line-mute = Mute
web-line-mute-help = Hides what they say, in every chat.
web-line-muted = { $name } is muted. You can undo that on your account page.
web-line-block = Block
web-line-block-help = Also keeps them from challenging, following or joining you. They are not told.
web-line-blocked = { $name } is blocked. You can undo that on your account page.
web-line-report-help = Brings it before the moderators.

web-report = Report
web-report-title = Report { $name }
web-report-subject = What is wrong
web-report-chat = This line
web-report-name = The name
web-report-player = Their conduct
web-report-reason = What happened
web-report-remark = Anything to add (optional)
web-report-help = Only moderators see a report, with your name and a copy of the chat.
web-report-submit = Send the report
web-report-sent = Thank you. The moderators have your report, which is kept until { $day }.
web-report-dossier = Open their dossier
