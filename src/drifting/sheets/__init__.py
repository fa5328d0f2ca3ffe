"""Printable sheets. `printout.printout` makes them; it is too heavy to import here."""

from typing import Literal

PaperSize = Literal["a4", "letter"]
