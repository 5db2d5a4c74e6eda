# Model-written.
description: The rules for English recipes that turn raw material into a reported story.
include: [_facts-en, _quotes-en]

requirements:
  - Attribute each opinion, forecast and disputed claim to whoever makes it. Plain facts need no attribution.
