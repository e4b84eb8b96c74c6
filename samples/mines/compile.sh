# shellcheck shell=sh
# Links the sample Minesweeper, and prints its build table. samples/compile.sh runs this.
link_game
heading winmine 'The sample game of patcher'
echo
code_cave
# The free data is the last kilobyte of the page that the variables are in.
data=$(($(section_end .bss) / 4096 * 4096 + 3072))
[ "$(section_end .bss)" -le $data ]
printf 'cave     data 0x%08x %d\n' $((data + 64)) 960
reserve $data mine_hits hint_x hint_y hint_risk bbbv clicks milliseconds
echo
name global board 'bytes 864'
for variable in width height mines mines_left opened seconds; do
    name global $variable int32
done
for symbol in status face level chosen_mines chosen_height chosen_width button_held \
    main_window menu_bar open_cell track_pointer draw_field place_window \
    best_times best_names clock_running; do
    name symbol $symbol
done
printf 'const    best_name_size       2\nconst    best_names_are_wide  1\n'
printf '\n# Only the tests read this.\n'
name symbol cells_to_open
echo
for function in step chord mark flood new_game load_settings paint; do
    sites $function call $function
done
sites window_proc pointer window_proc
for pair in draw_tile:BitBlt get_dc:GetDC release_dc:ReleaseDC move_window:MoveWindow \
    peek_message:PeekMessageW post_message:PostMessageW draw_bevel:LineTo; do
    sites "${pair%:*}" indirect "_imp__${pair#*:}"
done
