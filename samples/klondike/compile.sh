# shellcheck shell=sh
# Links the sample Solitaire, and prints its build table. samples/compile.sh runs this.
# shellcheck disable=SC2046 # a list of files
link_game $(borrowed_sources klondike) -lmsvcrt -lgcc \
    -Wl,--section-start=.globals=0x401000,--section-start=.text=0x402000
heading sol 'The sample Solitaire of patcher'
echo
code_cave
data=$((0x$(address_of room_for_patches)))
printf 'cave     data 0x%08x %d\n' $((data + 80)) 944
reserve $data score seconds scoring deal won draw moves outlook hint_from hint_to hint_cards \
    proven_lost
echo
for symbol in game main_window deal_seed scoring_button draw_count timed cumulative \
    show_status_text card_width card_height card_back felt_colour game_dc \
    status_text_height status_bar_height \
    outline_dragging set_outline_dragging draws_any_size; do
    name symbol $symbol
done
printf 'const    %-14s %d\n' table_offset 4 wide_text 1 cascade_waits 1 has_right_click 1
echo
for function in game_proc window_proc; do
    sites $function pointer $function
done
for function in ask_deal_again load_cards draw_card draw_back_choice make_felt_brush; do
    sites $function call $function
done
for pair in show_main_window:ShowWindow register_status_class:RegisterClassW \
    poll_in_cascade:PeekMessageW; do
    sites "${pair%:*}" indirect "_imp__${pair#*:}"
done
