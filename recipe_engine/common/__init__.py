"""What every feature uses: errors, settings, logs, text and YAML."""
