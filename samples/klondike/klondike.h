// Klondike, the sample Solitaire. It has the objects, messages and variables that sol.h and view.h
// describe, so it takes the same patches as the real game.
//
// It also has three faults of the real game, for `fixes` to mend. Each is marked where it is made.
#ifndef SAMPLES_KLONDIKE_KLONDIKE_H
#define SAMPLES_KLONDIKE_KLONDIKE_H

#include "patches/sol/helpers/painter.h"
#include "patches/sol/sites.h"
#include "samples/klondike/resource.h"

enum { SUITS = 4, RANKS = 13 };

// piles.c

// Replaces the game object by one with empty piles.
void create_game(void);
void destroy_game(void);

SIZE first_table_size(void);
void lay_out_piles(int width);

// Moves the top cards as they are.
void move_cards(int from, int to, int count);

// Moves the top cards one by one, and turns each over.
void turn_cards_over(int from, int to, int count);

void invalidate_pile(int number);

// rules.c

bool may_move(int from, int to, int count);
void deal_cards(bool from_zero);
void click_stock(void);
void turn_top_card(int number);

// Makes a move that the rules allow. Returns false if it has won the game.
bool play(int from, int to, int count);

// Returns false if the pile's top card cannot go to a foundation.
bool send_home(int from);
void send_all_home(void);

bool is_won(void);
void force_win(void);

// score.c

void change_score(int event, int points);
void tick(void);

// undo.c

void save_undo(int to, int from);
void drop_undo(void);
bool can_undo(void);
bool undo(void);

// mouse.c

// The cards that are being dragged.
extern Lifted dragged;

bool press(POINT point);
bool drag(POINT point);
bool release(bool is_cancelled);
bool double_click(POINT point);

// keyboard.c

bool take_key(int key);

// paint.c

void paint(const PAINTSTRUCT *painting);
void celebrate(void);

// status.c

void prepare_status_bar(void);
void show_status_bar(bool is_shown);
void place_status_bar(void);
void refresh_status(void);
void draw_score_and_time(const RECT *area);

// options.c

extern BOOL has_status_bar;

void load_options(void);
void ask_for_options(void);

// backs.c

void ask_for_back(void);

// window.c

// Deals the game that the clock picks.
void start_new_game(bool from_zero);

#endif
