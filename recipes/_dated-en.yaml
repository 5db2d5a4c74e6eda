# Model-written.
description: The day of publication, for every English recipe.

inputs:
  publication_date:
    type: date
    required: false
    label: Publication date
    description: Left out, it is today. It decides tenses, and whether an embargo has ended.
