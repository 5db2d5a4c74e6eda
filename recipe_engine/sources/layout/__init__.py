"""Turn text with places on a page, from a PDF or from OCR, into lines in reading order."""
