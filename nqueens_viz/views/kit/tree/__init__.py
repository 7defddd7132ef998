"""The one tree: a layout gives spans, framing a window on them, a plan the marks, and then ink."""
