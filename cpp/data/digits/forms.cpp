#include "data/digits/forms.h"

#include <algorithm>
#include <charconv>

namespace glassnet {
namespace {

std::string_view choose_path(Forms forms, Random& random) {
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

std::vector<Route> choose_form(Forms forms, Random& random) {
  std::string_view path = choose_path(forms, random);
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
