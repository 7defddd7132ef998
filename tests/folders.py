"""Copying a folder of test data."""

import shutil


def copy_folder(source, target):
    """Without `copy2`, the default, which needs a call that Wine 8 lacks."""
    shutil.copytree(source, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
