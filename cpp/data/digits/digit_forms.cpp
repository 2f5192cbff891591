#include "data/digits/digit_forms.h"

#include <array>
#include <charconv>
#include <span>
#include <string_view>

namespace glassnet {
namespace {

// A form is written in a small notation, with y running from 0 at the top to 100 at the bottom.
//
//   30,50      the pen curves through this point
//   30,50!     the pen turns a corner at this point
//   /          the pen lifts
//   (a|b|)     one of these, chosen evenly: here a, b or nothing; brackets do not nest
struct Form {
  int share;  // of this digit's drawings, in proportion to the other forms
  std::string_view path;
};

// clang-format off
constexpr auto zeros = std::to_array<Form>({
    // An oval that closes, stops short, overshoots, or ends inside itself.
    {8, "(38,0|45,4|30,2) 12,16 0,55 10,90 32,100 56,84 66,45 "
        "(58,12 36,1|58,12 36,1|60,18|56,12 30,4 10,14|54,14 32,10 18,26|56,16 20,16|58,10 40,4 30,36)"},
    // Round.
    {3, "45,0 12,14 0,52 14,88 45,100 78,86 90,48 76,12 (45,0|58,4|25,8|40,10 15,22)"},
    // Begun on the left, and so open or crossed at the top left.
    {3, "(14,8|18,22|22,0) 2,48 6,86 30,100 58,82 68,40 54,6 (30,2 12,18|26,2 0,22|32,0|28,6 14,40)"},
    // Pointed at the top, with a tail that flies off.
    {1, "36,0 8,34 2,78 26,100 56,84 62,46 44,14 (20,2|26,12! 50,14 78,2|32,4)"},
    // Slashed.
    {1, "36,4 10,18 0,55 10,88 32,96 56,82 66,45 58,14 36,4 / (68,-4 -2,104|56,16 10,84|62,4 14,90)"},
    // Crossed at the top, where both ends overshoot.
    {1, "(48,-4|42,0) 14,28 0,68 14,96 44,96 62,66 48,26 (18,-2|24,2)"},
    // Square, as on a calculator.
    {1, "0,0! 0,100! 56,100! 56,0! 0,0"},
});

constexpr auto ones = std::to_array<Form>({
    // A bare stem.
    {3, "30,0 (30,50|27,50|33,50) 30,100"},
    // An upstroke, from a flick to one nearly as long as the stem.
    {8, "(16,14|6,22|0,32 16,19|-4,44 15,24|-12,42 12,26|-8,58 14,30|-18,56 10,32|-4,76 15,38) "
        "32,0! (31,50|29,50|33,50) (30,100|30,100|35,100|25,100)"},
    // An upstroke and a foot.
    {7, "(14,14|6,22|0,32 16,19|-4,44 15,24|10,28|-8,36 14,22) 32,0! 31,50 30,98 / "
        "(4,100 58,100|-8,100 68,98|12,100 50,100|0,102 30,97 66,96|-4,96 30,98 60,102)"},
    // The same without lifting the pen.
    {2, "(12,16|2,28|-4,40 16,22) 32,0! 31,50 (30,96! 4,100!|29,85 18,98 2,100!|30,98! 12,98!) "
        "30,97 (58,99|70,96)"},
    // A foot alone, or serifs at both ends.
    {1, "30,0 30,50 30,98 / (6,100 56,100|-4,100 64,98) (||/ 12,0 48,0)"},
    // A stem that curls into the next character.
    {1, "(|6,26|-2,40) 32,0! 29,50 29,88 (36,100 48,92|40,100)"},
    // An upstroke, and a stem that trails off to the left or into half a foot.
    {3, "(16,18|12,28|4,30) 34,0! 30,40 (27,84 18,98|28,96!) (2,100|-8,99|8,100)"},
});

constexpr auto twos = std::to_array<Form>({
    // A sharp heel, then a flat, wavy or rising base.
    {8, "(4,24 14,6|8,12|16,36 4,22 14,5|0,14 16,3) 36,0 (58,14 54,42|54,12 46,42|62,20 56,50) 28,74 "
        "0,98! (34,97 70,98|26,92 52,100 74,92|40,96 90,94|30,94 62,84|28,98 54,100|36,92 76,104)"},
    // A loop at the heel.
    {6, "(4,22 14,6|10,10|14,34 4,20 16,4) 36,0 56,16 52,52 "
        "(30,88 10,99 0,86 14,73 38,82|34,84 12,96 -4,80 12,62 40,74|28,88 8,100 2,92 16,84 40,90) "
        "(58,96 76,98|60,97 80,86|74,100|64,88 88,82)"},
    // Like a Z.
    {2, "(2,4|4,12) 30,2 58,2! 30,50 0,98! 34,96 (68,98|82,92)"},
    // A small head, and a round heel like the bottom of an S.
    {2, "(10,14|14,26 10,12) 30,0 48,12 40,40 12,70 4,92 24,100 (66,94|50,98 78,84)"},
    // A narrow head on a wide base, which differs from a 1 with a foot by its round top.
    {2, "(14,22 18,6|10,14|18,28 14,12) 32,0 44,12 (40,44 24,76|42,50 30,78) (0,98!|10,98 -4,94 8,86) "
        "36,94 (70,96|80,92)"},
    // A large head over a short base.
    {2, "(0,26 10,8|4,14|14,34 2,18) 34,0 58,12 (52,40 26,66|56,36 30,56) (12,88|16,94!|6,84) "
        "(30,99 56,98|34,100 66,92)"},
    // A wide arc with a low heel, dashed off.
    {1, "8,2 36,8 54,38 46,74 20,96 0,94 12,84 50,88 (90,94|76,98)"},
    // A tail that swings up.
    {1, "(8,18 16,4|14,26 10,10) 32,0 46,18 36,58 (14,84 0,80 12,72|4,88!) 36,90 58,98 (72,88 76,70|80,78)"},
    // Square.
    {1, "0,0 56,0! 56,48! 0,50! 0,100! 58,100"},
});

constexpr auto threes = std::to_array<Form>({
    // Two bowls.
    {9, "(4,16|8,6|8,26 6,12|0,8) 30,0 (54,10 50,32|48,8 42,30|58,14 52,34) "
        "(22,46!|12,50!|32,45!|26,47 18,46 28,44) 50,53 (62,74|56,72|68,72) 48,94 "
        "(24,100 0,88|22,100 4,98|22,100 2,90 4,78|20,100 -12,94)"},
    // A flat top.
    {4, "(4,2|0,6|10,0) 30,1 58,0! (22,42!|14,46!|28,36!) 46,44 62,66 50,92 "
        "(24,100 0,88|22,100 4,100|22,100 -6,92)"},
    // A shallow waist, dashed off.
    {2, "(4,8|0,16) 28,0 48,10 40,30 28,42 44,54 52,74 34,94 (0,100|12,100 -2,92)"},
    // A small head on a large belly, and the reverse.
    {1, "10,8 30,0 44,10 36,24 18,34! 48,38 66,62 52,90 24,100 (0,92|8,100)"},
    {1, "0,18 26,0 58,8 56,36 20,60! 46,64 54,82 38,98 (10,98|4,90)"},
    // A large head, and a belly that only begins to turn back.
    {1, "(0,10|4,4) 30,0 54,10 44,32 18,50! 40,64 (48,82 30,100|50,86 22,100)"},
    // Square.
    {1, "0,0 56,0! 56,100! 0,100 / (8,50|0,48) 56,50"},
});

constexpr auto fours = std::to_array<Form>({
    // Open at the top, in two strokes.
    {7, "(12,0|22,0|4,4|34,0) (0,56!|0,66!|5,36 4,54 16,61|-2,48!) (38,60 72,58|34,60 56,56|40,60 80,52) / "
        "(54,0|56,14|52,30|62,2) 52,56 (50,100|46,100|52,108)"},
    // Closed, in two strokes.
    {4, "(48,0|42,0) 22,34 (0,66!|-6,62!|0,74!) 36,66 (72,66|84,62|62,66) / "
        "(50,0|50,4|50,26) 50,54 50,100"},
    // Closed, in one stroke from the foot or from the bar.
    {3, "(48,100|52,100) 50,50 50,0! 22,34 (0,64!|-8,58!|2,58 4,68) 36,66 (72,64|60,66|82,60)"},
    // An L with a short stem through its bar, as in much of Europe.
    {4, "(36,0|26,0|48,0) 16,38 (0,72!|2,66 8,76|-4,66!) 36,74 (72,72|84,68) / "
        "(48,44|50,34|46,54) 46,74 (44,100|46,110)"},
    // A tall, narrow L whose bar ends at a short stem.
    {4, "(26,0|14,0|40,0) (8,36|12,36) (0,62 10,74|0,72!|2,56 10,66) (36,68|30,72|44,70) / "
        "(38,44|40,52|34,36|44,50) 36,74 (34,100|38,104|28,100)"},
    // The same without lifting the pen.
    {2, "(24,0|12,0|38,0) 8,36 (0,62 10,74|2,72!) 28,68 (40,48!|42,56!) 37,76 (34,100|40,102)"},
    // Closed and rounded, with a low bar.
    {1, "(44,0|50,4) 18,22 0,56 8,76 44,78 (76,76|92,78) / (48,2|50,16) 50,54 50,100"},
    // Open, in one stroke, like a u with a tail.
    {4, "(8,0|16,0|4,8) (0,34 8,52 30,52|0,50! 28,52|2,40 14,60 34,54) 50,36 (56,2!|54,16!|60,8!) "
        "52,50 (48,100|54,100|40,100)"},
    // In one stroke, with a loop from the bar to the stem.
    {2, "(30,0|18,0) 8,36 2,60 24,68 56,60 (68,46 58,34|64,40 56,22) 48,52 (44,100|36,100)"},
    // Like a lightning bolt.
    {1, "(24,0|36,0) 0,54! 28,54 54,48! (44,100|34,100)"},
    // A tall curve, and a short stem low at its end.
    {3, "(30,0|16,0|44,0) (8,34|12,30) (0,66 8,80|2,58 8,70|0,60 12,82) (32,78|28,74|42,78) / "
        "(38,56|34,62|44,52) 33,80 (30,100|32,108|26,104)"},
    // Square.
    {1, "2,0 (2,50!|0,58!) 56,52 / 56,0 56,100"},
});

constexpr auto fives = std::to_array<Form>({
    // In one stroke, from the right of the cap.
    {6, "(62,0|74,0|52,2|70,-6) 36,2 12,2! (6,44!|2,40!|8,34!) 32,37 (56,48 60,74|50,50 52,76|62,52 66,76) "
        "42,96 (18,100 0,88|18,100 2,98|16,98 0,86 4,76|16,100 -10,94)"},
    // The body first and then the cap, which may miss it or fly upward.
    {8, "(14,2|16,-2|12,10) (6,46!|4,40!|8,52!|7,34 10,44) 32,40 (54,50 58,74|48,54 50,78|60,54 62,76) "
        "40,96 (18,100 0,88|18,100 2,98|16,98 0,84|14,100 -10,92) / "
        "(14,4 40,2 66,0|14,8 44,4 82,-4|24,6 50,4 76,2|12,16 40,12 68,6|14,4 50,4 90,4|20,12 44,4 66,-8)"},
    // Like an S.
    {3, "(62,4|74,0|60,14 52,2) 34,2 10,16 12,36 38,50 54,70 44,94 (20,100 0,88|18,100 -6,96)"},
    // A long neck over a small belly.
    {2, "(70,0|84,-2) 44,3 22,6! 14,34 10,58! 32,56 46,72 38,94 18,100 (0,92|4,84)"},
    // A belly that hardly bends.
    {1, "16,4 10,38! 32,46 40,70 26,94 (0,98|2,88) / 16,6 46,2 (72,0|88,0)"},
    // A round belly that curls up at its end.
    {1, "(60,0|50,2) 30,2 8,4! 6,38! 34,36 60,54 60,84 34,100 8,90 (2,74|8,68)"},
    // Square.
    {1, "58,0 0,0! 0,48! 56,50! 56,100! 0,100"},
});

constexpr auto sixes = std::to_array<Form>({
    // A loop that closes on the back, stops short, or crosses it.
    {8, "(56,6 40,0|48,0|36,0|60,0 40,6) 16,22 2,60 10,90 34,100 58,86 "
        "(58,60 36,50|62,66 42,56|54,68 36,62) (16,60 4,76|20,66 16,84|22,72 24,100|14,64 -8,74|24,62)"},
    // A straight back.
    {3, "(46,0|30,0|14,0|60,0) (16,38|12,40) 2,74 12,96 36,99 56,84 52,62 30,58 (4,72|14,72 12,92)"},
    // A small loop.
    {2, "(44,0|30,0|54,2) 14,32 2,72 10,96 30,100 44,86 36,72 20,76 (8,92|16,104|0,84)"},
    // A loop that ends well past the back.
    {1, "(58,0|44,0) 28,22 12,62 16,92 36,100 52,84 44,64 20,62 (-10,70|-6,60)"},
    // A wide loop.
    {2, "(36,0|22,0|50,2) 8,28 0,62 14,92 46,100 74,82 76,56 54,46 34,62 (30,98|28,82|36,108)"},
    // A long, slanting back, and a tiny loop that ends across it.
    {2, "(58,0|44,0|62,10 54,0) (32,28|26,30) 14,68 14,92 26,100 36,88 26,74 (0,76|-8,80|2,68)"},
    // Square, with or without a roof.
    {1, "(54,0 0,0!|0,0) 0,100! 56,100! 56,50! 0,50"},
});

constexpr auto sevens = std::to_array<Form>({
    // Plain, or with a hook at the start.
    {5, "(0,2|0,8|-8,4|2,20 2,2!|0,12 8,2) (30,2|30,5|30,0) 62,0! (40,48 24,100|46,48 40,100|34,46 8,100)"},
    // Crossed.
    {9, "(0,2|0,8|10,2|2,18 2,2!|-2,10 10,0) (30,2|30,6|32,0) (60,0!|60,0!|54,2 57,14) 43,50 "
        "(28,100|36,100|20,100) / (14,52 70,50|6,56 78,48|22,52 64,52|10,60 40,52 84,48|16,46 72,46|2,62 70,60)"},
    // Rounded at the shoulder, and crossed low.
    {3, "(0,14 10,3|0,6|-10,12 6,2) 32,0 (52,10|48,6) 50,44 (42,100|34,100|46,100) / "
        "(14,68 70,62|4,72 36,64 72,68|20,62 84,60|18,74 66,70)"},
    // Crossed without lifting the pen.
    {1, "(0,4|6,10) 30,2 56,0! 44,50 (32,100! 26,76 14,58!|34,96 22,94 16,70 26,56) 46,54 76,48"},
    // With a downstroke on the left, as in Japan and Korea.
    {3, "(0,36 3,2!|2,28 2,2!|2,0 0,36 / 2,3) 32,2 (62,0!|56,2 61,14) (52,48 42,100|56,50 54,100|46,50 30,100)"},
    // A bar that lies mostly to one side of the stem.
    {2, "(0,4|4,14 14,2|-8,8) 32,0 (54,2!|50,8) 42,50 (28,100|36,100) / "
        "(-4,62 50,54|4,50 48,52|22,64 96,62|28,76 76,78|-6,44 60,68)"},
    // Both a downstroke and a bar.
    {1, "(0,24 2,2!|2,0 2,22 / 0,4) 30,3 60,0! 42,50 26,100 / (12,54 66,52|4,58 58,54)"},
});

constexpr auto eights = std::to_array<Form>({
    // An S and the way back, which closes, stops short or overshoots.
    {8, "(54,12|50,4|56,22 50,6) 30,0 8,12 12,34 34,52 (56,74 48,95|48,76 42,96|62,72 54,94) 26,100 "
        "(4,88 12,66|8,90 16,68|-2,84 10,62) 34,46 (54,26 54,10|54,24 70,4|50,30|52,26 48,6 30,2|56,28 76,16)"},
    // Two circles.
    {3, "30,0 10,8 8,30 30,44 52,32 52,8 30,0 / "
        "(30,44 4,58 2,86 30,100 58,86 56,58 30,44|30,46 10,60 8,88 30,100 52,88 50,60 28,48)"},
    // Open at the top.
    {2, "(14,0|22,0 8,10) 10,26 32,50 50,76 42,97 22,100 8,84 18,62 38,42 (54,20 58,0|68,4)"},
    // A large head on a small foot, and the reverse.
    {2, "60,10 34,0 4,12 6,38 30,60 42,84 30,100 14,92 20,70 44,46 62,24 (56,6|70,8)"},
    {2, "46,8 32,0 16,10 22,28 46,48 62,76 48,98 18,100 0,80 12,52 36,30 (46,10|58,2)"},
    // Begun at the waist.
    {1, "30,48 52,26 48,4 26,0 8,16 20,40 46,60 54,84 34,100 10,92 10,68 (30,50|42,42)"},
    // Begun with a lead-in from the left, through the waist.
    {1, "(-10,34|0,24|-6,46) 20,44 42,66 42,92 24,100 14,84 28,54 50,24 (46,4 26,2 16,22 26,44|44,2 22,8)"},
    // A narrow foot, dashed off.
    {1, "52,8 28,0 6,14 14,36 32,54 32,84 20,100 14,86 28,54 50,28 (58,8|70,10|46,4)"},
    // A 3 closed by a line.
    {1, "10,12 32,0 54,12 48,34 26,46! 52,56 58,82 34,100 8,88 8,66 24,46! 8,30 12,8"},
    // Begun at the left of the waist and round the foot first, so the head stays open on the left.
    {2, "(-8,44|0,36|-14,52) 22,52 34,72 26,96 12,100 14,80 34,48 48,18 38,0 18,8 (8,26|4,36|12,18)"},
    // Square.
    {1, "0,0 56,0! 56,100! 0,100! 0,0 / 0,50 56,50"},
});

constexpr auto nines = std::to_array<Form>({
    // A straight stem, upright or slanting.
    {6, "(54,10|50,4|56,18 48,4) 30,0 6,12 (2,34 20,47 44,38|2,28 18,38 42,32|0,40 20,56 44,44) "
        "(57,10!|56,18!) (54,54 52,100|48,56 34,100|56,54 60,100|44,56 20,100)"},
    // A tail that curls to the left, like a g.
    {9, "(54,10|48,2|56,20 48,4) 30,0 6,12 (2,34 20,47 44,40|4,28 20,40 44,34|0,38 20,52 44,44) "
        "(57,12!|57,20!) (58,54|56,56|62,56) 50,86 "
        "(28,100 4,90|30,100 8,100|26,100 2,92 0,78|24,100 -10,92|36,100 20,96|28,99 -4,102)"},
    // A small head on a tail that swings out to the right before it sweeps back.
    {6, "(46,8|42,2|44,18 40,4) 26,0 8,10 (6,26 20,34 38,26|8,22 20,28 36,22|4,30 18,40 38,30) "
        "(44,10!|44,16!) (48,38 60,66|46,40 52,68|52,36 68,62) "
        "(52,90 26,100|46,92 24,100|56,92 30,98!) (0,94|-10,96|2,100|-4,86|-18,98)"},
    // A small head on a tail that trails off to the left.
    {2, "(52,6|48,0) 34,0 16,12 18,30 38,30 54,12! (56,42|60,44) (44,72|50,76) (8,100|20,100|22,94 -6,100)"},
    // A 6 upside down, in one sweep.
    {3, "(54,34|50,40|44,30) 30,48 6,38 4,14 28,0 52,10 60,42 (50,80 28,100 4,92|46,76 16,100|52,80 34,98 8,100)"},
    // A head left open.
    {1, "(44,0|52,2) 20,4 2,22 10,42 36,40 56,22! 54,60 (50,100|46,90 26,100 4,92)"},
    // A tail that flicks to the right, like a q, or loops back.
    {1, "54,8 30,0 6,12 2,32 20,44 44,36 56,12! 52,56 (48,92 56,100 68,90|44,92 24,100 14,88 34,76 66,70)"},
    // A tiny head on a long, sweeping tail.
    {3, "(42,6|38,2) 28,0 16,6 (16,18 28,22|14,16 26,18|14,22 26,28) (42,12!|40,10 30,4 26,12) "
        "(46,38 52,66|42,40 42,70|54,36 66,62) (42,90|38,92) (16,100 -6,98|10,100|14,100 -16,90)"},
    // Square, with or without a floor.
    {1, "56,50 0,50! 0,0! 56,0! (56,100|56,100! 0,100)"},
});
// clang-format on

constexpr std::array<std::span<const Form>, 10> forms_of_digit = {
    zeros, ones, twos, threes, fours, fives, sixes, sevens, eights, nines};

std::string_view choose_path(std::span<const Form> forms, Random& random) {
  int total = 0;
  for (const Form& form : forms) total += form.share;
  int ticket = random.below(total);
  auto form = forms.begin();
  for (; ticket >= form->share; ++form) ticket -= form->share;
  return form->path;
}

void skip_past(char mark, std::string_view& path) { path.remove_prefix(path.find(mark) + 1); }

void skip_to_random_alternative(std::string_view& path, Random& random) {
  const int bars = std::ranges::count(path.substr(0, path.find(')')), '|');
  for (int skipped = random.below(bars + 1); skipped > 0; --skipped) skip_past('|', path);
}

float take_number(std::string_view& path) {
  int number = 0;
  const char* end = std::from_chars(path.data(), path.data() + path.size(), number).ptr;
  path.remove_prefix(end - path.data());
  return number;
}

PenPoint take_point(std::string_view& path) {
  const float x = take_number(path);
  skip_past(',', path);
  return {x, take_number(path)};
}

}  // namespace

std::vector<Route> choose_form(int digit, Random& random) {
  std::string_view path = choose_path(forms_of_digit.at(digit), random);
  std::vector<Route> routes(1);
  while (!path.empty()) {
    const char mark = path.front();
    if (mark == '-' || (mark >= '0' && mark <= '9')) {
      routes.back().push_back({take_point(path)});
      continue;
    }
    path.remove_prefix(1);
    if (mark == '!') routes.back().back().corner = true;
    if (mark == '/') routes.emplace_back();
    if (mark == '(') skip_to_random_alternative(path, random);
    if (mark == '|') skip_past(')', path);
  }
  return routes;
}

}  // namespace glassnet
