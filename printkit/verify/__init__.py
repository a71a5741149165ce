"""Holding a rulebook to its game."""

from printkit.verify.report import Report, verify

__all__ = ["Report", "verify"]
