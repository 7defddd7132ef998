"""The strips around the picture: the header, the sentence, the transport and a slide's text."""
