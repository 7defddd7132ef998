"""Any step of any search: all that the screen and the commands may ask of one."""
