// As much of testlib's interface as our checkers use, so that they can be tested without it.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

enum TResult { _ok, _wa, _pe, _fail };

[[noreturn]] __attribute__((format(printf, 2, 3))) inline void quitf(TResult result, const char *format, ...) {
    va_list values;
    va_start(values, format);
    std::vfprintf(stderr, format, values);
    std::exit(result);
}

struct InStream {
    TResult blame;
    std::ifstream file;

    std::string readToken() {
        std::string word;
        if (!(file >> word)) quitf(blame, "the file ends too soon");
        return word;
    }
    int readInt() { return std::stoi(readToken()); }
    bool seekEof() { return (file >> std::ws).eof(); }
    bool seekEoln() {
        while (file.peek() == ' ' || file.peek() == '\t' || file.peek() == '\r') file.get();
        return file.peek() == '\n';
    }
};

static InStream inf{_fail, {}}, ouf{_pe, {}}, ans{_fail, {}};

inline void registerTestlibCmd(int, char *paths[]) {
    inf.file.open(paths[1]);
    ouf.file.open(paths[2]);
    ans.file.open(paths[3]);
}
