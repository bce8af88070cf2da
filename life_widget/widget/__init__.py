"""The Jupyter side: traits, messages, playback. Nothing else imports anywidget."""
