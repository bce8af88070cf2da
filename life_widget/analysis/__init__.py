"""Measuring boards, and checking a student's code. A widget is anything with `.board`."""
