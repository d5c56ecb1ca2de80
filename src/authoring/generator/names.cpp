#include "authoring/generator/names.hpp"

#include <vector>

#include <fmt/core.h>

#include "authoring/generator/plane.hpp"

namespace burgh::generator {
namespace {

/// The words of a text, to be drawn by chance.
class Pool {
 public:
  explicit Pool(std::string_view text) {
    for (std::size_t start = 0; start < text.size(); start += words_.back().size() + 1) {
      words_.push_back(text.substr(start, text.find(' ', start) - start));
    }
  }

  std::string draw(Random& random) const { return std::string(any_of(words_, random)); }

 private:
  std::vector<std::string_view> words_;
};

const Pool kWomen(
    "Ada Agnes Alys Annis Audrey Avice Beatrix Bess Blythe Brenna Bridget Cecily Clemence Cora Damaris Delia Dinah "
    "Dorcas Edda Edith Effie Elspeth Emmot Enid Esme Ethel Flora Freda Gilda Greta Gwen Hanna Hawise Hedy Helga "
    "Hester Hilda Ida Idony Ilse Imogen Inga Isolde Jenet Joan Jocosa Judith Kezia Lettice Linnet Lorna Lucy Mabel "
    "Maren Margery Marta Maud Merrin Mildred Mina Miriam Morwen Nell Nessa Nora Odile Orla Petra Phoebe Prue Rhoda "
    "Rosalind Runa Ruth Sabine Selma Sibyl Sunniva Tamsin Tess Thea Tilda Una Ursula Vera Wenna Wilma Winifred "
    "Yvette Zillah");
const Pool kMen(
    "Abel Adam Alban Aldous Alwin Amos Ansel Arno Barnaby Basil Benet Bertram Bram Caleb Caspar Cedric Clem Colm "
    "Conrad Corin Crispin Cuthbert Davy Denzil Dunstan Eben Edgar Edmund Egon Elias Emery Enoch Ewan Ezra Felix "
    "Fulke Gareth Gervase Gideon Giles Godfrey Hamon Harald Hob Hugh Ivo Jasper Jethro Jory Josse Kenelm Lambert "
    "Leif Lewin Linus Lucan Magnus Martin Matthias Milo Ned Nicol Noll Odo Osbert Oswin Perrin Piers Quentin Rafe "
    "Randal Reuben Rolf Rufus Samson Seth Silas Simeon Tam Thaddeus Tobias Tristram Ulric Vincent Walter Wat "
    "Wilfred Wystan Yorick Zeb");
const Pool kSurnames(
    "Abery Ambler Applegarth Arkle Bantry Bellamy Birtle Blount Bracken Brill Bunce Cantrell Catchpole Chivers "
    "Cobbold Crake Dabney Dimmock Doggett Dunnock Eames Elphick Fairbrass Fenn Frayne Furze Gammage Garrow Gedge "
    "Goodbody Grice Hackett Hobday Huckle Inchbald Ives Jarrold Jessop Kemble Kettley Larkin Lovage Lumb Maddern "
    "Medlar Mudge Nance Noakes Oddy Orrin Pargeter Peverell Pinnock Pybus Quarles Quill Rudge Rumbold Sallow Scrope "
    "Sprake Tansy Thrale Tolley Tuck Umber Vane Verrall Wace Whimbrel Yarrow Yelland");
const Pool kRoots(
    "Alder Ash Aven Barley Beck Birch Black Bram Brook Bur Cal Chel Cold Cran Dun Elm Ever Fal Fern Fox Glen Gold "
    "Had Hart Haver Hazel Heath Hol Ing Kel Kings Lang Lark Lind Mar Mel Mill Nether Nor Oak Ot Pen Ravens Red Ross "
    "Rush Salt Sedge Shel Stan Sten Thorn Til Upper Wad Wey Whit Wil Win Wood Wren Yar");
const Pool kEndings(
    "borne bridge bury by combe cote croft dale den field ford gate ham holt hurst leigh low mere more ridge shaw "
    "stead stow thorpe ton wick worth");
const Pool kLandmarks(
    "Abbey Anchor Angel Apple Barley Beacon Bellfounders Bishops Bowyers Bramble Candle Carters Chandlers Cherry "
    "Clover Coopers Corn Crown Cutlers Dovecote Drovers Dyers Elder Farthing Fiddlers Finch Fletchers Friars "
    "Fullers Glovers Goose Hatters Hay Heron Holly Honey Hosiers Kiln Lantern Lavender Linden Magpie Malt Maypole "
    "Mercers Mulberry Nettle Oat Pear Penny Pilgrims Pipers Plough Potters Pudding Quince Rook Ropers Saddlers "
    "Saffron Sparrow Swan Tanners Thimble Tinkers Vine Walnut Wheat Willow Wool");
const Pool kOpenings("Circus Close Corner Court Cross End Green Place Square Yard");
const Pool kInnWords(
    "Blind Blue Crooked Dancing Drowned Golden Green Honest Jolly Leaping Lost Merry Patient Silent Sleeping "
    "Spotted Thirsty Wandering");
const Pool kInnThings(
    "Badger Barrel Bell Bishop Boot Eel Fiddle Goose Hare Heron Kettle Lantern Miller Otter Plough Ram Spoon Swan");
const Pool kPets(
    "Admiral Biscuit Bishop Bobbin Bramble Burdock Button Chancellor Cinder Clover Conker Crumb Damson Dumpling "
    "Farthing Ginger Gravy Mustard Nettle Nutmeg Parsley Pepper Pickle Porridge Pudding Quince Radish Sergeant "
    "Sixpence Smudge Sorrel Tallow Thimble Treacle Turnip Widget");

std::string joined(const Pool& first, std::string_view gap, const Pool& second, Random& random) {
  std::string name = first.draw(random);
  return name.append(gap).append(second.draw(random));
}

}  // namespace

template <class Make>
std::string Names::fresh(Make make) {
  constexpr int kTries = 12;
  std::string name = make();
  for (int tries = 1; !given_.insert(name).second && tries < kTries; ++tries) name = make();
  return name;
}

Named Names::town() {
  const std::string name = fresh([&] { return joined(kRoots, "", kEndings, random_); });
  return {id_for(name), name};
}

Named Names::square() {
  const std::string name = fresh([&] { return joined(kLandmarks, " ", kOpenings, random_); });
  return {id_for(name), name};
}

std::string Names::inn() {
  return fresh([&] { return joined(kInnWords, " ", kInnThings, random_); });
}

std::string Names::surname() {
  const bool is_early = given_.size() < 400;
  return fresh([&] {
    return random_.below(is_early ? 2 : 12) == 0 ? kSurnames.draw(random_) : joined(kRoots, "", kEndings, random_);
  });
}

Named Names::person(bool is_female, const std::string& surname) {
  const std::string name = fresh([&] { return (is_female ? kWomen : kMen).draw(random_) + ' ' + surname; });
  return {id_for(name), name};
}

Named Names::animal(std::string_view kind) {
  const std::string name = fresh([&] { return kPets.draw(random_); });
  return {id_for(fmt::format("{} the {}", name, kind)), name};
}

std::string Names::id_for(std::string_view words) {
  std::string id;
  for (const char c : words) id += c == ' ' ? '_' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const int use = ++uses_[id];
  return use == 1 ? id : fmt::format("{}_{}", id, use);
}

}  // namespace burgh::generator
