//! Keyboard layouts that type no Latin letters, so that the letter keys work without switching.

/// The letter keys of a QWERTY keyboard, row by row.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// Stands for a key whose character a Latin keyboard has too, such as `/`. It keeps that meaning.
const SKIPPED: char = '-';

/// What each layout types on the keys of `LATIN`. A terminal sends characters and not keys, so
/// where two layouts have one letter on different keys, the earlier layout wins.
const LAYOUTS: [&str; 17] = [
    "йцукенгшщзфывапролдячсмить", // Russian, Kazakh and Kyrgyz
    "йцукенгшщзфівапролдячсмить", // Ukrainian
    "йцукенгшўзфывапролдячсміть", // Belarusian
    "љњертзуиопасдфгхјклжџцвбнм", // Serbian
    "љњертѕуиопасдфгхјклзџцвбнм", // Macedonian
    "-уеишщксдзьяаожгтнвюйъэфхп", // Bulgarian
    "фцужэнгшүзйыбөахролячёсмит", // Mongolian
    "йқукенгшҳзфҷвапролдячсмитӣ", // Tajik
    "-ςερτυθιοπασδφγηξκλζχψωβνμ", // Greek
    "ճփբսմուկըթջվգեանիտհժդչյզլք", // Armenian
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ", // Georgian
    // Hebrew. Its apostrophe is not skipped, because that is the key that steers up.
    "-'קראטוןםפשדגכעיחלךזסבהנמצ",
    // Arabic
    "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",
    // Persian
    "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",
    // Hindi (InScript)
    "ौैाीूबहगदजोे्िुपरकतॆंमनवलस",
    // Thai
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    // Korean (two-set)
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
];

/// The Latin letter on the key that types this lower-case character in another layout.
pub fn latin_letter(character: char) -> Option<char> {
    let keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    keys.filter(|&(typed, _)| typed != SKIPPED)
        .find_map(|(typed, latin)| (typed == character).then_some(latin))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn translate(typed: &str) -> String {
        typed.chars().map(|character| latin_letter(character).unwrap_or('?')).collect()
    }

    #[test]
    fn every_layout_has_one_character_for_each_letter_key() {
        for layout in LAYOUTS {
            assert_eq!(layout.chars().count(), LATIN.len(), "{layout}");
        }
    }

    #[test]
    fn the_steering_keys_work_in_each_script() {
        let scripts = ["цфыв", "цфів", "ςασδ", "փջվգ", "წასდ", "'שדג", "صشسي", "صشسی", "ไฟหก"];
        for typed in scripts.into_iter().chain(["ㅈㅁㄴㅇ"]) {
            assert_eq!(translate(typed), "wasd", "{typed}");
        }
    }

    #[test]
    fn a_shared_letter_follows_russian_or_ukrainian_and_the_others_keep_their_keys() {
        assert_eq!(translate(LAYOUTS[0]), LATIN);
        assert_eq!(translate(LAYOUTS[1]), LATIN);
        assert_eq!(translate("ўљњјџѕюъ"), "oqwjxyzc");
    }

    #[test]
    fn latin_letters_and_punctuation_are_left_alone() {
        assert_eq!(translate("wé-/;,"), "??????");
    }
}
