from life_widget.formats.data import check_length as check_length
