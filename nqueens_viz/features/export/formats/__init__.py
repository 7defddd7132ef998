"""The writers of each file format: PDF, SVG, GIF and PowerPoint."""
