#include <sstream>

#include <pugixml.hpp>

#include "authoring/testing/test_result.hpp"

namespace burgh {
namespace {

/// XML 1.0 has no way to write most control characters, or U+FFFE and U+FFFF.
std::string xml_text(std::string text) {
  for (char& byte : text) {
    if (static_cast<unsigned char>(byte) < 0x20 && byte != '\n' && byte != '\t') byte = ' ';
  }
  for (const std::string_view barred : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = 0; (at = text.find(barred, at)) != text.npos;) text.replace(at, barred.size(), "\uFFFD");
  }
  return text;
}

pugi::xml_node add_counted(pugi::xml_node parent, const char* element, const std::string& name) {
  pugi::xml_node node = parent.append_child(element);
  node.append_attribute("name") = xml_text(name).c_str();
  for (const char* count : {"tests", "failures", "errors"}) node.append_attribute(count) = 0;
  return node;
}

}  // namespace

std::string junit_xml(std::span<const TestResult> results) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  const pugi::xml_node all = add_counted(document, "testsuites", "burgh test");
  pugi::xml_node suite;
  for (const TestResult& result : results) {
    const std::string file = xml_text(result.where.file);
    if (!suite || file != suite.attribute("name").value()) {
      suite = add_counted(all, "testsuite", file);
      // The schema of Jenkins's xUnit plugin allows these two nowhere else.
      suite.append_attribute("skipped") = 0;
      suite.append_attribute("file") = file.c_str();
    }
    const auto count = [&](const char* what) {
      for (const pugi::xml_node node : {all, suite}) node.attribute(what) = node.attribute(what).as_int() + 1;
    };
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("name") = xml_text(result.name).c_str();
    test.append_attribute("classname") = file.c_str();
    count("tests");
    if (result.outcome == TestResult::Outcome::kPassed) continue;
    const bool failed = result.outcome == TestResult::Outcome::kFailed;
    count(failed ? "failures" : "skipped");
    pugi::xml_node fault = test.append_child(failed ? "failure" : "skipped");
    fault.append_attribute("message") = xml_text(result.message).c_str();
    const std::string place = result.where.line == 0 ? file : file + ":" + std::to_string(result.where.line);
    fault.text() = xml_text(place + ": " + result.message + "\n" + result.diff).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace burgh
